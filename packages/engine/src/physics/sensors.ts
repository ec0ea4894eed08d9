// Boxes that notice things without stopping them. A sensor reports entering and leaving; a hit box strikes once.
// Each finds all of a tick's contacts first, and then sends them in the order in which they happened.

import {
  defineComponent,
  defineEvent,
  definePlugin,
  defineResource,
  type Entity,
  NO_ENTITY,
  Position,
  rowOf,
  type World,
} from '../core';
import { motionOf } from './motion';
import { physics } from './physics';
import { ANY, createValidator, NOT_NEGATIVE_OR_INFINITE } from './validation';
import { ZoneScan } from './zone-scan';

/** A box that notices the bodies, balls and rigid bodies whose `layer` shares a bit with its `mask`. */
export const Sensor = /* @__PURE__ */ defineComponent(
  'Sensor',
  {
    width: 16,
    height: 16,
    offsetX: 0,
    offsetY: 0,
    mask: -1,
  },
  { plugin: 'sensors' },
);

/** An attack: a box on an entity of its own, which strikes each body, ball and rigid body once and then despawns. */
export const HitBox = /* @__PURE__ */ defineComponent(
  'HitBox',
  {
    /** It follows its owner, never strikes it, and ends with it. With no owner it stays at its own position. */
    owner: NO_ENTITY,
    width: 16,
    height: 16,
    offsetX: 0,
    offsetY: 0,
    /** How long it lasts. */
    ticks: 1,
    mask: -1,
  },
  { plugin: 'sensors', entities: ['owner'], owner: 'owner' },
);

const SIZE = { width: NOT_NEGATIVE_OR_INFINITE, height: NOT_NEGATIVE_OR_INFINITE };
const validateSensors = /* @__PURE__ */ createValidator(Sensor, SIZE);
const validateHitBoxes = /* @__PURE__ */ createValidator(HitBox, { ...SIZE, ticks: ANY });

/** A body, ball or rigid body has entered a sensor, or passed through it. */
export const Touched = /* @__PURE__ */ defineEvent<{ sensor: Entity; other: Entity }>('Touched');

/** Something has left a sensor. Nothing is sent once either is despawned. */
export const Left = /* @__PURE__ */ defineEvent<{ sensor: Entity; other: Entity }>('Left');

/** A hit box has reached a target for the first time. */
export const Struck = /* @__PURE__ */ defineEvent<{ hitBox: Entity; owner: Entity; target: Entity }>('Struck');

const Contacts = /* @__PURE__ */ defineResource(
  'SensorContacts',
  () => ({
    /** Flat pairs of a sensor and something in it, in the order of the sensors' rows. */
    sensed: [] as Entity[],
    /** What each hit box has struck, in ascending order. */
    struck: {} as Record<Entity, Entity[]>,
  }),
  { entities: ['sensed', 'struck'] },
);

/** A sensor or hit box has met something, at a fraction of the tick. */
interface Meeting {
  readonly zone: Entity;
  readonly other: Entity;
  readonly time: number;
}

function byTime(a: Meeting, b: Meeting): number {
  return a.time - b.time;
}

class SensorSystem {
  private readonly scan: ZoneScan;
  /** This tick's pairs, and those that have begun and ended. */
  private readonly pairs: Entity[] = [];
  private pairCount = 0;
  private readonly entered: Meeting[] = [];
  private readonly left: { sensor: Entity; other: Entity }[] = [];
  /** By row, the entities that were in the current sensor and have not been found in it again. */
  private missing = new Float64Array(0);

  constructor(private readonly world: World) {
    this.scan = new ZoneScan(world, world.ownColumns(Sensor));
  }

  run(): void {
    const { world, entered, left } = this;
    const contacts = world.resource(Contacts);
    this.compareWith(contacts.sensed);
    if (entered.length + left.length === 0) return;
    contacts.sensed = this.pairs.slice(0, this.pairCount);
    const meetings = entered.splice(0).sort(byTime);
    for (const pair of left.splice(0))
      if (world.isAlive(pair.sensor) && world.isAlive(pair.other)) world.emit(Left, pair);
    for (const { zone: sensor, other } of meetings) {
      const isLive = world.isAlive(sensor) && world.isAlive(other) && world.has(sensor, Sensor);
      if (isLive) world.emit(Touched, { sensor, other });
    }
  }

  /** Goes through the sensors and last tick's pairs side by side. */
  private compareWith(before: readonly Entity[]): void {
    const { world, scan, left } = this;
    const rows = world.rows(Position, Sensor);
    const capacity = world.ownColumns(Position).x.length;
    if (this.missing.length < capacity) this.missing = new Float64Array(capacity);
    const { missing } = this;
    this.pairCount = 0;
    if (rows.length > 0) scan.prepare(rows);
    let at = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const count = scan.findNear(row, row);
      if (count === 0) continue;
      const sensor = world.entityAt(row);
      for (; at < before.length && rowOf(before[at]) <= row && before[at] !== sensor; at += 2) {
        left.push({ sensor: before[at], other: before[at + 1] });
      }
      const first = at;
      for (; at < before.length && before[at] === sensor; at += 2) missing[rowOf(before[at + 1])] = before[at + 1];
      for (let near = 0; near < count; near++) this.test(sensor, scan.near[near]);
      for (let pair = first; pair < at; pair += 2) {
        const other = before[pair + 1];
        if (missing[rowOf(other)] === other) left.push({ sensor, other });
        missing[rowOf(other)] = NO_ENTITY;
      }
    }
    for (; at < before.length; at += 2) left.push({ sensor: before[at], other: before[at + 1] });
  }

  /** Something stays in a sensor by ending the tick there, but enters by being there at any moment. */
  private test(sensor: Entity, index: number): void {
    const { scan, missing, pairs } = this;
    const other = scan.targets.entityOf(index);
    if (other === sensor) return;
    if (missing[rowOf(other)] === other) {
      if (!scan.holds(index)) return;
      missing[rowOf(other)] = NO_ENTITY;
    } else {
      const time = scan.timeOfContact(index);
      if (time > 1) return;
      this.entered.push({ zone: sensor, other, time });
    }
    pairs[this.pairCount++] = sensor;
    pairs[this.pairCount++] = other;
  }
}

/** How many of an ascending list come before an entity. */
function rankOf(entities: readonly Entity[], entity: Entity): number {
  let low = 0;
  for (let high = entities.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (entities[middle] < entity) low = middle + 1;
    else high = middle;
  }
  return low;
}

class HitBoxSystem {
  private readonly scan: ZoneScan;

  constructor(private readonly world: World) {
    this.scan = new ZoneScan(world, world.ownColumns(HitBox));
  }

  run(): void {
    const { world } = this;
    const rows = world.rows(Position, HitBox);
    if (rows.length === 0) return;
    for (const { zone, other } of this.findMeetings(rows).sort(byTime)) this.strike(zone, other);
    const { ticks } = world.ownColumns(HitBox);
    for (const row of rows)
      if (--ticks[row] <= 0 && world.has(world.entityAt(row), HitBox)) world.despawn(world.entityAt(row));
  }

  private findMeetings(rows: readonly number[]): Meeting[] {
    const { world, scan } = this;
    const { struck } = world.resource(Contacts);
    const owners = world.ownColumns(HitBox).owner;
    const meetings: Meeting[] = [];
    scan.prepare(rows);
    for (const row of rows) {
      const owner = owners[row];
      if (owner !== NO_ENTITY && !this.follow(row, owner)) continue;
      const count = scan.findNear(row, owner === NO_ENTITY ? row : rowOf(owner));
      for (let i = 0; i < count; i++) {
        const zone = world.entityAt(row);
        const other = scan.targets.entityOf(scan.near[i]);
        if (other === owner || other === zone || struck[zone]?.[rankOf(struck[zone], other)] === other) continue;
        const time = scan.timeOfContact(scan.near[i]);
        if (time <= 1) meetings.push({ zone, other, time });
      }
    }
    return meetings;
  }

  /** Puts a hit box where its owner is, or ends it with its owner. Returns whether it lives on. */
  private follow(row: number, owner: Entity): boolean {
    const { world } = this;
    if (!world.isAlive(owner)) {
      world.despawn(world.entityAt(row));
      return false;
    }
    if (!world.has(owner, Position)) throw new Error(`Entity ${owner} owns a HitBox, so it needs a Position.`);
    const { x, y } = world.ownColumns(Position);
    x[row] = x[rowOf(owner)];
    y[row] = y[rowOf(owner)];
    return true;
  }

  /** An earlier handler may have ended any of the three. */
  private strike(hitBox: Entity, target: Entity): void {
    const { world } = this;
    if (!world.isAlive(target) || !world.isAlive(hitBox) || !world.has(hitBox, HitBox)) return;
    const owner = world.ownColumns(HitBox).owner[rowOf(hitBox)];
    if (owner !== NO_ENTITY && !world.isAlive(owner)) return;
    const { struck } = world.resource(Contacts);
    struck[hitBox] ??= [];
    const targets = struck[hitBox];
    targets.splice(rankOf(targets, target), 0, target);
    world.emit(Struck, { hitBox, owner, target });
  }
}

/** Runs every `Sensor` and `HitBox` in the `react` phase, before the systems of any plugin that needs it. */
export const sensors = /* @__PURE__ */ definePlugin('sensors', [physics], (world) => {
  const motion = motionOf(world);
  const sensorSystem = new SensorSystem(world);
  const hitBoxSystem = new HitBoxSystem(world);
  world.onPlace = (row): void => motion.restart(row);
  world.system('begin', function startPaths(): void {
    motion.beginTick();
  });
  world.system('react', function sense(): void {
    validateSensors(world);
    sensorSystem.run();
  });
  world.system('react', function updateHitBoxes(): void {
    validateHitBoxes(world);
    hitBoxSystem.run();
  });
  world.onRemove(HitBox, (hitBox) => {
    delete world.resource(Contacts).struck[hitBox];
  });
});
