import { expect, test } from 'vitest';
import { growthTable, type Row, raceTable } from './tables';

const cells = (table: string) =>
  table
    .split('\n')[2]
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());
const race = (workload: string, times: object) =>
  cells(raceTable(Object.entries(times).map(([engine, ms]) => ({ workload, engine, ms }) as Row)));

test('the ratio is against the faster peer, never the floor', () => {
  expect(race('sprites-10k', { lostgame: 1, phaser: 8, littlejs: 4, floor: 0.5 })).toEqual([
    '`sprites-10k`',
    '1.0',
    'Phaser 8.0, LittleJS 4.0, floor 0.50',
    '0.25 × LittleJS',
    '0.5, met',
  ]);
});

test('a peer that is only reported never gives the ratio', () => {
  expect(race('crates-1k', { lostgame: 4, matter: 2, rapier: 1 }).slice(3)).toEqual(['2.0 × matter-js', '1.5, missed']);
  expect(race('crates-1k', { lostgame: 4, rapier: 1 }).slice(3)).toEqual(['', '']);
});

test('quadratic growth misses the aim', () => {
  const table = growthTable([{ kind: 'Balls', small: 2, large: 200 }]);
  expect(cells(table)).toEqual(['Balls', '2.0', '200', '100', '15, missed']);
});
