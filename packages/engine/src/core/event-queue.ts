// A view's events, waiting for its next frame. A restore takes back those that have not been heard, and those that
// have are not queued again when the same ticks are stepped a second time.
import type { EventHandlers } from './event';
import type { InputFrame } from './input-frame';
import { equalPlain } from './plain-data';

/** How many heard events are remembered. Older ones would be heard again. */
const MAX_REMEMBERED = 10_000;

interface Entry {
  readonly tick: number;
  readonly event: object;
  readonly payload: unknown;
  /** True from a restore to before its tick until it has happened again. */
  undone: boolean;
}

const NONE: Entry[] = [];

/** Equal payloads have equal keys, and most others differ. */
function keyOf(payload: unknown): string {
  const values = typeof payload === 'object' && payload !== null ? Object.values(payload) : [payload];
  return values.filter((value) => typeof value === 'number' || typeof value === 'string').join();
}

export class EventQueue {
  private waiting: Entry[] = [];
  /** By tick, oldest first. */
  private readonly heard = new Map<number, Entry[]>();
  /** For a tick that is being stepped again, its undone entries by key, the earliest last. */
  private readonly undone = new Map<number, Map<string, Entry[]>>();
  private heardCount = 0;
  private lastHeardTick = 0;
  /** The input that last led on from each tick. */
  private readonly inputs: InputFrame[] = [];
  /** True if a tick that has been heard was stepped again, with another input, since the last frame. */
  private diverged = false;

  beforeTick(tick: number, input: InputFrame): void {
    this.diverged ||= tick < this.lastHeardTick && !equalPlain(this.inputs[tick], input);
    this.inputs[tick] = input;
  }

  push(tick: number, event: object, payload: unknown): void {
    const alike = this.heard.has(tick) ? (this.undoneAt(tick).get(keyOf(payload)) ?? NONE) : NONE;
    const at = alike.findLastIndex((old) => old.event === event && equalPlain(old.payload, payload));
    if (at >= 0) alike.splice(at, 1)[0].undone = false;
    else this.waiting.push({ tick, event, payload, undone: false });
  }

  restored(tick: number): void {
    this.undone.clear();
    this.waiting = this.waiting.filter((entry) => entry.tick <= tick);
    for (let later = tick + 1; later <= this.lastHeardTick; later++) {
      for (const entry of this.heard.get(later) ?? []) entry.undone = true;
    }
  }

  /** `tick` is the world's. A handler may emit events or restore the world. */
  deliver(tick: number, handlers: EventHandlers): void {
    // Once a different run has been shown, as after going back to a checkpoint, all that follows in it is new.
    if (this.diverged) this.forgetAfter(tick);
    this.diverged = false;
    while (this.waiting.length > 0) {
      const entries = this.waiting;
      this.waiting = [];
      for (const entry of entries) if (handlers.has(entry.event)) this.remember(entry);
      for (const { event, payload } of entries) handlers.call(event, payload);
    }
  }

  private undoneAt(tick: number): Map<string, Entry[]> {
    const known = this.undone.get(tick);
    if (known) return known;
    const byKey = new Map<string, Entry[]>();
    for (const entry of this.heard
      .get(tick)
      ?.filter(({ undone }) => undone)
      .reverse() ?? []) {
      const key = keyOf(entry.payload);
      if (!byKey.get(key)?.push(entry)) byKey.set(key, [entry]);
    }
    this.undone.set(tick, byKey);
    return byKey;
  }

  private remember(entry: Entry): void {
    const others = this.heard.get(entry.tick);
    if (others) others.push(entry);
    else this.heard.set(entry.tick, [entry]);
    this.lastHeardTick = Math.max(this.lastHeardTick, entry.tick);
    if (++this.heardCount <= MAX_REMEMBERED) return;
    const [oldest] = this.heard.keys();
    this.forget(oldest);
  }

  private forgetAfter(tick: number): void {
    for (; this.lastHeardTick > tick; this.lastHeardTick--) this.forget(this.lastHeardTick);
  }

  private forget(tick: number): void {
    this.heardCount -= this.heard.get(tick)?.length ?? 0;
    this.heard.delete(tick);
    this.undone.delete(tick);
  }
}
