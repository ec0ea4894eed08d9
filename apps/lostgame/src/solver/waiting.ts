// Standing still as a move: for a ledge to grow back, or for a moving platform to come in or to carry her across.
import { Position, type WorldReader } from '@lostgame/engine';
import type { Move, Pilot } from '@lostgame/engine/solver';
import { heroOf } from '../rules/state/hero';
import { Shuttle } from '../rules/things/platforms';
import { TILE } from '../rules/tuning';

type Track = typeof Shuttle.defaults;

/** Ticks before a platform turns round at which she starts to get on or off. */
const HEAD_START = 20;
/** The cost in ticks of waiting for a platform, however long it takes. */
const PATIENCE = 10;

/** The moving platforms whose tracks pass near her. */
export function tracksNear(world: WorldReader): Track[] {
  const at = world.get(heroOf(world), Position);
  const tracks: Track[] = [];
  world.each([Shuttle], ({ x, y, dx, dy, period, phase }) => {
    const across = Math.abs(at.x - x - dx / 2) - Math.abs(dx / 2);
    const down = Math.abs(at.y - y - dy / 2) - Math.abs(dy / 2);
    if (across < 8 * TILE && down < 6 * TILE) tracks.push({ x, y, dx, dy, period, phase });
  });
  return tracks;
}

/** Waiting is cheaper than its ticks, or every hop on the spot would be tried first. */
export function wait(ticks: number, cost = 0.2 * ticks): Move {
  return (pilot: Pilot): number => {
    pilot.hold(0, ticks);
    return cost - ticks;
  };
}

/** A wait for each end of each track near her. */
export function* waitsForPlatforms(world: WorldReader): Iterable<Move> {
  for (const { period, phase } of tracksNear(world)) {
    const leg = period / 2;
    const untilTurn = Math.ceil(leg - ((world.time + HEAD_START + phase * period) % leg));
    yield* [wait(untilTurn, PATIENCE), wait(Math.round(untilTurn + leg), 2 * PATIENCE)];
  }
}
