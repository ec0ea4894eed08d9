// A chamber for tests of the solver: a box 40 tiles wide, whose floor is the top of row 16. She starts in column 3.
import { stringify } from 'smol-toml';
import type { Level } from '../rules/level/level';
import { compileLevel } from '../rules/run/create-run';

const ROCK = '#'.repeat(40);
const TERRAIN = [ROCK, ...Array<string>(14).fill(`#${' '.repeat(38)}#`), `#  S${' '.repeat(35)}#`, ROCK, ROCK].join(
  '\n',
);

export function at(kind: string, column: number, row: number, rest: object = {}): object {
  return { kind, at: [column, row], ...rest };
}

/** Patches that fill a rectangle of cells. */
export function block(column: number, row: number, width: number, height: number, mark = '#'): object[] {
  return Array.from({ length: height }, (_, down) => ({ at: [column, row + down], cells: mark.repeat(width) }));
}

export function chamber(things: readonly object[], settings: object = {}, skills: readonly string[] = []): Level {
  const source = { kind: 'chamber', skills, terrain: TERRAIN, serene: { rule: 'star', things, ...settings } };
  return compileLevel(stringify(source), { file: 'chamber.toml' });
}
