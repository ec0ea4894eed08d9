// The first phase: some of her mirrors are cracked, and Pip breaks those as they pass.
import { defineEvent, type Entity, type Point, Position } from '@lostgame/engine';
import { Segment, segmentsOf } from './body';
import type { Lair } from './lair';

/** The order in which mirrors crack. Neighbours in it are far apart on her. */
const ORDER = [2, 7, 10, 4, 0, 8, 5, 11, 1, 6, 9, 3];

export const MirrorCracked = defineEvent<Point>('MirrorCracked');

/** Keeps as many cracks showing as the pattern asks for, and the phase still needs. */
export function crackMirrors({ world, boss, pattern }: Lair): void {
  const segments = segmentsOf(world);
  const ordered = ORDER.map((index) => segments[index]);
  const isCracked = (segment: Entity): boolean => world.get(segment, Segment).glass === 'cracked';
  const sinceWound = world.time - boss.progressAt;
  const moves = pattern.crackTicks > 0 && sinceWound % pattern.crackTicks === 0;
  const healed = moves ? ordered.findIndex(isCracked) : -1;
  if (healed >= 0) world.get(ordered[healed], Segment).glass = 'whole';
  if (ordered.filter(isCracked).length >= Math.min(pattern.cracks, boss.health - boss.wounds)) return;
  const next = [...ordered.slice(healed + 1), ...ordered].find((one) => world.get(one, Segment).glass === 'whole');
  if (next === undefined) return;
  world.get(next, Segment).glass = 'cracked';
  const { x, y } = world.get(next, Position);
  world.emit(MirrorCracked, { x, y });
}

/** Breaks a part if it is a cracked mirror. The wound itself is the shared rules' work. */
export function breakMirror({ world, wyrm, pattern }: Lair, part: Entity): void {
  if (!world.has(part, Segment) || world.get(part, Segment).glass !== 'cracked') return;
  world.get(part, Segment).glass = 'broken';
  if (pattern.reverses) wyrm.turn = -wyrm.turn;
}
