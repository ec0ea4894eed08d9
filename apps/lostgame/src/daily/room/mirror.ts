// The mirror image of a chamber.
import type { PlacedThing } from '../../rules/level/schema';
import { COLUMNS } from './room';

const OPPOSITE: Readonly<Record<string, string>> = { '/': '\\', '\\': '/', left: 'right', right: 'left' };

export function mirrorRow(row: string): string {
  return [...row].reduce((mirrored, mark) => (OPPOSITE[mark] ?? mark) + mirrored, '');
}

/** A wide thing is placed by its left cell, which was its right one. */
export function mirrorThing(thing: PlacedThing): PlacedThing {
  const { kind, at, width = 1, length, side = 'floor', dx, angle, farAngle } = thing;
  const isOnWall = kind === 'moss' && String(side) in OPPOSITE;
  const across = Number(kind === 'moss' && !isOnWall ? length : width);
  return {
    ...thing,
    at: [COLUMNS - at[0] - across, at[1]],
    ...(isOnWall && { side: OPPOSITE[String(side)] }),
    ...(kind === 'rift' && { dx: -Number(dx), angle: 180 - Number(angle), farAngle: 180 - Number(farAngle) }),
  } as PlacedThing;
}
