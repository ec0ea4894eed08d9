// The rules name their pictures by text, so the compiler cannot see one that is missing.
import { readFileSync } from 'node:fs';
import { readAseprite } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { BOSSES } from '../src/rules/bosses/all/list';
import { PLACEABLE } from '../src/rules/run/create-run';
import { SKILLS } from '../src/rules/skills/list';

const sheets = ['actors', 'actors-2', 'actors-3', 'hud', 'scenery-1', ...BOSSES.map(({ kind }) => `boss-${kind}`)].map(
  (name) => readAseprite(readFileSync(new URL(`../public/assets/art/${name}.json`, import.meta.url), 'utf8'), name),
);

test('every thing has its icon, and every skill its icon and bubble', () => {
  const wanted = [
    ...PLACEABLE.map(({ icon }) => icon),
    ...SKILLS.flatMap(({ name }) => [`skill/${name}`, `bubble/${name}`]),
  ];
  expect(wanted.filter((tag) => !sheets.some((sheet) => sheet.has(tag)))).toEqual([]);
});
