// The forces of the last step's contacts, from which the solver starts so that a few iterations are enough.

import { defineResource } from '../../core';
import type { Contact } from './contact';

/**
 * For each contact: the row of its `a`, its key, the normal forces at its two ends, and the friction force. Those of
 * one row are together.
 */
export const WarmStart = /* @__PURE__ */ defineResource('RigidWarmStart', () => ({ records: [] as number[] }));
const RECORD_LENGTH = 5;

/** `scale` turns a force into an impulse. */
export function saveForces(
  records: number[],
  { a, key, pair, manifold, frictionImpulse }: Contact,
  scale: number,
): void {
  const { firstEnd } = manifold;
  const { contacts } = pair;
  records.push(
    a.key,
    key,
    contacts[firstEnd].normalImpulse / scale,
    contacts[1 - firstEnd].normalImpulse / scale,
    frictionImpulse / scale,
  );
}

/** Finds contacts in a list of records. */
export class SavedForces {
  private records: readonly number[] = [];
  /** By row: where its records start. One that is left from an earlier list points at another row's, or past the end. */
  private starts = new Int32Array(0);

  open(records: readonly number[]): void {
    this.records = records;
    let lastRow = 0;
    for (let at = 0; at < records.length; at += RECORD_LENGTH) lastRow = Math.max(lastRow, records[at]);
    if (lastRow >= this.starts.length) this.starts = new Int32Array(2 * lastRow + 1);
    for (let at = records.length - RECORD_LENGTH; at >= 0; at -= RECORD_LENGTH) this.starts[records[at]] = at;
  }

  /** Gives a contact the impulses that it had, or none if it is new. */
  load(contact: Contact, scale: number): void {
    const { records } = this;
    const { contacts } = contact.pair;
    const { firstEnd, count } = contact.manifold;
    const at = this.find(contact.a.key, contact.key);
    contact.isNew = at < 0;
    contacts[0].normalImpulse = at < 0 ? 0 : records[at + 2 + firstEnd] * scale;
    contacts[1].normalImpulse = at < 0 || count < 2 ? 0 : records[at + 3] * scale;
    contact.frictionImpulse = at < 0 ? 0 : records[at + 4] * scale;
  }

  private find(row: number, key: number): number {
    const { records, starts } = this;
    if (row >= starts.length) return -1;
    for (let at = starts[row]; at < records.length && records[at] === row; at += RECORD_LENGTH) {
      if (records[at + 1] === key) return at;
    }
    return -1;
  }
}
