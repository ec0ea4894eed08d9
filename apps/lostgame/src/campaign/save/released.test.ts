// Files written by release 0.1.0, which every later release must open whole.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { medalsOf } from '../medals';
import { GALLERY_IDS, LEVELS } from '../stages';
import { site } from './site.fixture';

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}.json`, import.meta.url), 'utf8');

it("opens a browser's storage of save 1 whole, and carries it all through a change, an export and an import", async () => {
  const stored = JSON.parse(fixture('local-storage-1'));
  const { data } = JSON.parse(stored['lost-stars-save']);
  const replay = stored['lost-stars-save.attachment.serene-1-1'].replace('10480 ', '');
  const { items, open } = site();
  for (const [key, text] of Object.entries(stored)) items.set(key, text);
  const first = open();
  first.beginLevel('serene-2-2');
  const elsewhere = site().open();
  (await elsewhere.readFile(new Blob([first.exportText()]))).apply({ settings: true });
  for (const save of [first, open(), elsewhere]) {
    expect(save).toMatchObject({ ...data, problem: undefined });
    expect(save.bestReplay('serene-1-1')).toBe(replay);
  }
});

it('imports an export of save 1 whole', async () => {
  const text = fixture('save-1');
  const { open } = site();
  (await open().readFile(new Blob([text]))).apply({ settings: true });
  expect(open()).toMatchObject(JSON.parse(text).data);
});

it.each([
  ['the lowest', [3, 3, 3, 3, 3, 4, 4, 4, 4, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8, 9, 10, 11, 11]],
  ['the highest', [5, 5, 5, 5, 5, 6, 6, 6, 6, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 12, 12, 13, 14, 15, 16]],
])('opens a save 1 with every purchase, and %s count that won each level', (_, counts) => {
  const file = JSON.parse(fixture('save-1'));
  const boughtStages = ['serene', 'bold', 'insane'].flatMap((path) => [1, 2, 3].map((stage) => `${path}-${stage}`));
  const ids = boughtStages.flatMap((stage) => [1, 2, 3].map((level) => `${stage}-${level}`));
  const record = { score: 0, ticks: 2_000_000, relics: [true, true, true], assisted: true };
  const levels = Object.fromEntries(ids.map((id, index) => [id, { ...record, counted: counts[index] }]));
  const tries = Object.fromEntries(ids.map((id, index) => [id, counts[index]]));
  Object.assign(file.data.progress, { levels, tries, boughtStages, boughtAll: true });
  const { items, open } = site();
  items.set('lost-stars-save', JSON.stringify(file));
  expect(open()).toMatchObject({ ...file.data, problem: undefined });
});

it('gives a save 1 the medals that its results prove, and no others', () => {
  const file = JSON.parse(fixture('save-1'));
  const fast = { score: 900, ticks: 600, relics: [], assisted: false };
  const { levels } = file.data.progress;
  const swift = GALLERY_IDS.find((id) => LEVELS[id].feat?.kind === 'swift');
  levels[swift] = { ...fast, counted: LEVELS[swift].pass };
  const { items, open } = site();
  items.set('lost-stars-save', JSON.stringify(file));
  const medals = (id) => medalsOf(id, open().progress.levels[id]);
  const perfect = Object.keys(levels).filter((id) => levels[id].counted === LEVELS[id].total);
  expect(perfect).toContain('serene-1-1');
  expect(Object.keys(levels).filter((id) => medals(id).includes('perfect'))).toEqual(perfect);
  expect(Object.keys(levels).filter((id) => medals(id).includes('par'))).toEqual([]);
  expect(medals(swift)).toEqual(['feat']);
});
