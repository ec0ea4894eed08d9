import { expect, test } from 'vitest';
import { buildCampaign } from './build-campaign';

const map = (
  formations,
  tail,
) => `things = [${Array.from({ length: formations }, (_, n) => `{ kind = "formation", at = [${2 + 2 * n}, 1] }`)}]
terrain = """
.........
.........
.S.....L.
#########
"""
${tail}`;
const MAPS = {
  long: map(3, '[serene]\npass = 2\n[bold]\nrule = "star"'),
  extra: map(1, '[bold]'),
  last: map(2, '[serene]\n[bold]'),
};
const FILE = `paths = [{ id = "serene", y = 40 }, { id = "bold", y = 60 }]
[[stages]]
id = "1"
theme = "frozen"
x = 30
needs = { serene = [], bold = ["serene-1"] }
levels = [{ id = "1", map = "long" }, { id = "a", map = "extra", at = [5, 6] }, { id = "2", map = "last" }]`;

const build = (text) => buildCampaign(text, (name) => MAPS[name]);

test('counts, pass marks and rules come from the levels', () => {
  const { levels } = build(FILE);
  expect(levels['serene-1-1']).toMatchObject({ total: 3, pass: 2, rule: 'either' });
  expect(levels['bold-1-1']).toMatchObject({ total: 3, pass: 3, rule: 'star' });
});

test('a map is played on the paths that its file has, after the level before it there', () => {
  const { stages, levels } = build(FILE);
  expect(stages['serene-1'].levels).toEqual(['serene-1-1', 'serene-1-2']);
  expect(stages['bold-1']).toMatchObject({ at: { x: 30, y: 60 }, needs: ['serene-1'] });
  expect([levels['serene-1-2'].needs, levels['bold-1-2'].needs]).toEqual([['serene-1-1'], ['bold-1-a']]);
  expect(levels['bold-1-a'].at).toEqual({ x: 5, y: 6 });
});

test.each([
  ['serene = []', 'serene = ["bold-1"]', 'serene-1 needs bold-1, which is not listed before it'],
  ['id = "2",', 'id = "1",', 'two levels are serene-1-1'],
  ['map = "last"', 'map = "last", needs = ["a"]', 'serene-1-2 needs serene-1-a'],
  ['map = "last"', 'map = "../last"', 'stages.0.levels.2.map'],
])('changing %s to %s is refused by name', (from, to, cause) => {
  expect(() => build(FILE.replace(from, to))).toThrow(`campaign.toml: ${cause}`);
});
