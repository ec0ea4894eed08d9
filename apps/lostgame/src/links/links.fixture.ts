// Levels and runs for tests of links.
import { createRandom, type PlayerInput } from '@lostgame/engine';
import { Controls } from '../rules/controls';
import type { LevelDocument } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { writeLevelFile } from '../rules/level/write-level';

export function at(kind: string, column: number, row: number, rest: object = {}): object {
  return { kind, at: [column, row], ...rest };
}

export function many(count: number, thing: (index: number) => object): object[] {
  return Array.from({ length: count }, (_, index) => thing(index));
}

/** A room whose floor is its last row. She starts in column 3. */
export function room(columns = 40, rows = 23, fill = (): string => ' '): string {
  const cell = (x: number, y: number): string => {
    if (x === 0 || y === 0 || x === columns - 1 || y === rows - 1) return '#';
    if (x < 9 && y > rows - 6) return x === 3 && y === rows - 2 ? 'S' : ' ';
    return fill();
  };
  return Array.from(
    { length: rows },
    (_, y) => `${Array.from({ length: columns }, (_, x) => cell(x, y)).join('')}\n`,
  ).join('');
}

/** One straight shot wins it, unless `things` or `settings` are in the way. */
export function documentOf(things: readonly object[] = [], settings: object = {}): LevelDocument {
  const all = [at('formation', 5, 20), at('star', 14, 20), ...things];
  const file = { name: 'Room', kind: 'chamber', rule: 'star', terrain: room(), things: all, ...settings };
  return { text: writeLevelFile(file as unknown as LevelFile), difficulty: 'serene' };
}

/** Running about, and then two seconds of aiming, for each stroke. A hand eases from place to place, and trembles. */
export function handPlayed(device: 'mouse' | 'stick', strokes: number): PlayerInput[] {
  const random = createRandom(strokes);
  const inputs: PlayerInput[] = [];
  const buttons = Controls.bit('attack');
  for (let stroke = 0; stroke < strokes; stroke++) {
    for (let press = 0; press < 12; press++) {
      const held = Controls.pack(random.next() < 0.7 ? 'right' : 'left') | ((press % 2) * Controls.bit('jump'));
      inputs.push(...Array<number>(5 + Math.floor(40 * random.next())).fill(random.next() < 0.2 ? 0 : held));
    }
    let [x, y] = [random.next() - 0.5, random.next() - 0.5];
    for (const reach of [1, 0.2, 0.04]) {
      const [dx, dy] = [reach * (random.next() - 0.5), reach * (random.next() - 0.5)];
      for (let tick = 0; tick < 40; tick++) {
        const share = Math.min(1, tick / 28);
        const eased = share * share * (3 - 2 * share);
        const [u, v] = [x + dx * eased, y + dy * eased].map((value) => value + 0.004 * (random.next() - 0.5));
        // A window of 1920 pixels has three to each of the world's.
        const pointer = { x: 320 + Math.round(600 * u) / 3, y: 180 + Math.round(600 * v) / 3 };
        inputs.push(
          Controls.frame(device === 'mouse' ? { buttons, pointer } : { buttons, axes: { stickX: u, stickY: v } }),
        );
      }
      [x, y] = [x + dx, y + dy];
    }
  }
  return inputs;
}
