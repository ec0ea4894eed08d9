import { expect, test } from 'vitest';
import { medalsOf } from './medals';
import { GALLERY_IDS, LEVELS } from './stages';

const { total, par } = LEVELS['serene-1-1'];

test.each([
  [{ counted: total - 1, strokes: 1 }, []],
  [{ counted: total, strokes: par + 1 }, ['perfect']],
  [{ counted: total, strokes: par }, ['perfect', 'par']],
  [{ counted: total - 1, strokes: par, feat: true }, ['feat']],
])('%o earns %o', (result, medals) => {
  expect(medalsOf('serene-1-1', { ticks: 6000, ...result })).toEqual(medals);
});

test('a record from before strokes were counted earns the medals that it proves', () => {
  const id = GALLERY_IDS.find((level) => LEVELS[level].feat?.kind === 'swift');
  const { total, feat } = LEVELS[id];
  expect(medalsOf(id, { counted: total, ticks: feat.count * 60 })).toEqual(['perfect', 'feat']);
  expect(medalsOf(id, { counted: total, ticks: feat.count * 60 + 1 })).toEqual(['perfect']);
});
