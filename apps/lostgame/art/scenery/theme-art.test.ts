import { expect, it } from 'vitest';
import { dressLevel } from '../../src/view/scenery/dress-level';
import { themeSprites } from './theme-art';

const SECTION = [
  '########################            ',
  '########################            ',
  '..............##........            ',
  '........................      ===   ',
  '........................            ',
  '........................            ',
  '...===............====..            ',
  '........................            ',
  '........................            ',
  '........................ /#\\        ',
  '#############################~~~####',
  ...Array.from({ length: 7 }, () => '#'.repeat(36)),
];

it('has, in every theme, the same tags, and among them all that the dressing asks for', () => {
  const [first, ...others] = ([1, 2, 3] as const).map((theme) => Object.keys(themeSprites(theme)).sort());
  for (const tags of others) expect(tags).toEqual(first);

  const { decorations, backdrops } = dressLevel(
    SECTION.map((row) => row.repeat(40)),
    1,
    0,
  );
  const asked = new Set([...decorations, ...backdrops.flatMap(({ sprites }) => sprites)].map(({ tag }) => tag));
  expect(asked.size).toBeGreaterThan(70);
  expect([...asked].filter((tag) => !first.includes(tag))).toEqual([]);
});
