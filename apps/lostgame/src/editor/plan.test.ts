import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { difficultiesOf, readLevelFile } from '../rules/level/schema';
import { compileLevel } from '../rules/run/create-run';
import { paint } from './cells';
import { readPlan, writePlan } from './plan';
import { withSize } from './resize';
import { withDifficulty, withSetting } from './settings';
import { STARTER } from './starter';
import { playKey, survey } from './survey';

const FOLDER = new URL('../../levels/', import.meta.url);
const SHIPPED = readdirSync(FOLDER).filter((name) => name.endsWith('.toml'));
const shipped = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const compiled = (text, difficulty?) => compileLevel(text, { file: 'level', difficulty });

const TWO_PATHS = `# At the top.
name = "A # is no comment here"
par = 3 # Beside par.
things = [
  # Above the formation.
  { kind = "formation", at = [4, 1] },
]
terrain = '''
#........#
#........#
#.S.o..L.#
##########
'''
[serene]
par = 2
patches = [{ at = [5, 2], cells = "^h" }]
[bold]
patches = [{ at = [7, 0], cells = "==" }]
things = [{ kind = "crawler", at = [8, 2] }]
`;

describe('opening and saving', () => {
  it('loses nothing of any shipped level', () => {
    for (const name of SHIPPED) {
      const text = shipped(name);
      const saved = writePlan(readPlan(text));
      const read = (toml) => {
        const file = readLevelFile(toml, name);
        return { ...file, terrain: file.terrain.replace(/ +$/gm, '') };
      };
      expect(read(saved), name).toEqual(read(text));
      for (const comment of text.match(/^ *# \w.*/gm)?.filter((line) => / [a-z]{3}/.test(line)) ?? []) {
        expect(saved, name).toContain(comment.trim());
      }
    }
  });

  it('keeps comments by their lines', () => {
    const saved = writePlan(readPlan(TWO_PATHS));
    expect(saved).toContain('# At the top.\nname = "A # is no comment here"');
    expect(saved).toContain('# Beside par.\npar = 3');
    expect(saved).toContain('  # Above the formation.\n  { kind = "formation"');
    expect(writePlan(readPlan(saved))).toBe(saved);
  });

  it('finds no problem in a gallery on any of its paths, in a chamber, in a boss or in the starter', () => {
    for (const text of [shipped('1-2.toml'), shipped('insane-3-c.toml'), shipped('3-boss.toml'), STARTER]) {
      for (const difficulty of difficultiesOf(readLevelFile(text, ''))) {
        const { level, problems } = survey(withDifficulty(readPlan(text), difficulty));
        expect(problems).toEqual([]);
        expect(playKey(level)).toBe(playKey(compiled(text, difficulty)));
      }
    }
  });
});

describe("a difficulty's table", () => {
  const plan = readPlan(TWO_PATHS);

  it('takes what is painted on its patch, and leaves the other path its own cell', () => {
    const saved = writePlan({
      ...plan,
      rows: paint(
        plan.rows,
        [
          [5, 2],
          [1, 0],
        ],
        () => '=',
      ),
    });
    expect(compiled(saved, 'serene').rows.slice(0, 3)).toEqual(['#=.......#', '#........#', '#.S.o=hL.#']);
    expect(compiled(saved, 'bold').rows.slice(0, 3)).toEqual(['#=.....==#', '#........#', '#.S.o..L.#']);
  });

  it('takes a setting that it overrides', () => {
    const saved = writePlan(withSetting(plan, 'par', 7));
    expect([compiled(saved, 'serene').par, compiled(saved, 'bold').par]).toEqual([7, 3]);
  });

  it('shows its own things when its path is chosen', () => {
    const kinds = (one) => one.things.map(({ kind }) => kind);
    expect(kinds(plan)).toEqual(['start', 'coin', 'health', 'lift', 'formation']);
    expect(kinds(withDifficulty(plan, 'bold'))).toEqual(['start', 'coin', 'lift', 'formation', 'crawler']);
  });

  it('is resized with the level', () => {
    const saved = writePlan(withSize(plan, 9, 5));
    expect(compiled(saved, 'serene').rows).toEqual(['#.......#', '#.......#', '#.......#', '#.S.o^hL#', '#########']);
    const bold = compiled(saved, 'bold');
    expect(bold.rows.slice(1, 4)).toEqual(['#......==', '#.......#', '#.S.o..L#']);
    expect(bold.things.map(({ kind }) => kind)).not.toContain('crawler');
  });
});

it('keeps a room whole as it grows, and gives the same room back as it shrinks', () => {
  const small = readPlan(STARTER);
  const large = withSize(small, 60, 34);
  expect(large.rows.slice(29, 31)).toEqual([`##${'.'.repeat(56)}##`, '#'.repeat(60)]);
  expect([large.things[0].at, survey(large).problems]).toEqual([[6, 29], []]);
  expect(writePlan(withSize(large, 40, 23))).toBe(writePlan(small));
});
