import { readFileSync } from 'node:fs';
import { createRandom } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { LEVEL_IDS, LEVELS, levelPath, readReplay, shippedReplayPath } from '../headless';
import { readLevelFile } from '../rules/level/schema';
import { compileLevel } from '../rules/run/create-run';
import { outcomeOfReplay, verifyReplay } from '../rules/run/recording';
import { PLAIN_SET_UP } from '../rules/state/run';
import { isLink, readLink, writeLink } from '.';
import FORMAT_1 from './fixtures/format-1.json';
import { at, documentOf, handPlayed, many, room } from './links.fixture';

const shipped = (id) => ({ text: readFileSync(levelPath(id), 'utf8'), difficulty: LEVELS[id].path });
const compiled = ({ text, difficulty }) => compileLevel(text, { file: 'level', difficulty });

describe('format 1 opens in every release', () => {
  const level = documentOf([at('moss', 20.25, 21, { side: 'floor', length: 4 }), at('coin', 9.5, 21)], {
    name: 'Sala Żółta ☆',
    difficulty: 'serene',
    par: 1,
  });

  test('a level', () => {
    expect(readLevelFile(readLink(FORMAT_1.level).level.text, '')).toEqual(readLevelFile(level.text, ''));
  });

  test('a level with a run, which still wins it', () => {
    const link = readLink(FORMAT_1.levelWithRun);
    expect(link.run.inputs[5]).toEqual({ buttons: 32, pointer: { x: 232.125, y: 328 } });
    expect(outcomeOfReplay(compiled(link.level), link.run)).toMatchObject({ won: true, strokes: 1, ticks: 335 });
  });

  test('a shipped level and a daily, with and without a run', () => {
    const aim = [
      { buttons: 32, axes: [0.5, -1, 0, 0] },
      { buttons: 32, axes: [0, 0, 0.25, 1 / 256] },
    ];
    expect(readLink(FORMAT_1.shipped)).toEqual({ level: 'bold-2-a' });
    expect(readLink(FORMAT_1.shippedWithRun)).toEqual({
      level: 'serene-1-a',
      run: { setUp: { ...PLAIN_SET_UP, longAim: true }, slowed: true, inputs: [2, 2, 18, ...aim, 0] },
    });
    expect(readLink(FORMAT_1.daily)).toEqual({ daily: '2028-02-29' });
    expect(readLink(FORMAT_1.dailyWithRun)).toEqual({
      daily: '2027-01-01',
      run: { setUp: PLAIN_SET_UP, inputs: [1, 1, 0] },
    });
  });
});

describe('a level', () => {
  test('of the campaign comes back as it was, but for its answers, and a chamber is short', () => {
    for (const id of LEVEL_IDS.filter((one) => LEVELS[one].kind !== 'gallery' || one.endsWith('-3'))) {
      const code = writeLink({ level: shipped(id) });
      const { level } = readLink(code);
      const { rows, things, total, pass, par, rule, feat, skills, seed, theme, name } = compiled(shipped(id));
      expect(compiled(level)).toMatchObject({ rows, things, total, pass, par, rule, feat, skills, seed, theme, name });
      expect(level.text).not.toMatch(/[rR]oute =|back =|^# The /m);
      if (LEVELS[id].kind !== 'gallery') expect(code.length).toBeLessThan(750);
    }
  });

  test('plays exactly as the original', () => {
    const replay = readReplay(shippedReplayPath('bold-1-1'));
    const link = readLink(writeLink({ level: shipped('bold-1-1'), run: replay }));
    expect(verifyReplay(compiled(link.level), link.run)).toMatchObject({ perfect: true, hash: replay.notes.hash });
  });

  test('of one screen is under 1,500 characters, even of noise with 150 things', () => {
    const random = createRandom(1);
    const pick = (list) => list[Math.floor(random.next() * list.length)];
    const terrain = room(40, 23, () => pick('#I/\\=^~% .o'));
    const kinds = ['bumper', 'mirror', 'moss', 'health', 'hint', 'gate', 'switch', 'crumbling', 'updraft', 'ice'];
    const things = many(150, () =>
      at(pick(kinds), 10 + Math.floor(random.next() * 29), Math.floor(random.next() * 22)),
    );
    expect(
      writeLink({ level: documentOf([], { terrain, things: [at('formation', 5, 20), ...things] }) }).length,
    ).toBeLessThan(1500);
  });

  test('has one code however its file was saved', () => {
    const { text, difficulty } = shipped('bold-1-a');
    const saved = [
      `\uFEFF${text}`,
      text.replaceAll('\n', '\r\n'),
      `# A note\n${text}\n\n`,
      text.replaceAll(' = ', '='),
    ];
    const codes = [text, ...saved].map((variant) => writeLink({ level: { text: variant, difficulty } }));
    expect(new Set(codes).size).toBe(1);
  });

  test.each([
    ['<img src=x onerror=alert(1)> & "{0}"', '<img src=x onerror=alert(1)> & "{0}"'],
    ['a\u202Egnp.exe\u2066\u0007', 'agnp.exe'],
    ['two\nlines\u2028', 'two lines'],
    [`q${'\u0301'.repeat(50)}`, `q${'\u0301'.repeat(4)}`],
    ['Cafe\u0301', 'Caf\u00E9'],
    ['\u0958'.repeat(60), '\u0915\u093C'.repeat(30)],
    ['👩‍🚀 हिन्दी', '👩‍🚀 हिन्दी'],
    ['\u200B\u202E', undefined],
  ])('called %j is named %j', (name, plain) => {
    expect(readLevelFile(readLink(writeLink({ level: documentOf([], { name }) })).level.text, '').name).toBe(plain);
  });
});

test.each(['mouse', 'stick'])('a run played with a %s comes back exactly', (device) => {
  const run = { setUp: PLAIN_SET_UP, inputs: handPlayed(device, 3) };
  const code = writeLink({ level: 'serene-1-a', run });
  expect(readLink(code).run).toEqual(run);
  expect(code.length).toBeLessThan(800);
});

describe('a code', () => {
  const code = FORMAT_1.levelWithRun;
  const address = `https://games.example/ls2x/tools1x/?a=100%#${code}`;

  test.each([
    `#${code}`,
    address,
    `Beat 1 stroke! (${address}).`,
    `<${address}>, she said`,
    `[play](${address})`,
    `“${code}”`,
    `  ${code}\r\n`,
    `Paste this: _${code}_ and go`,
    encodeURIComponent(address),
    encodeURIComponent(encodeURIComponent(address.replace(/.{70}/g, '$& '))),
    address.replace(/.{72}/g, '$&\r\n> '),
    address.replace(/.{75}/g, '$&=\n'),
    `#${code.replace(/.{2}/g, '$&\u200B')}`,
    `${address}?utm_source=chat&fbclid=Zz`,
  ])('survives the way to a friend: %#', (text) => {
    expect(readLink(text)).toEqual(readLink(code));
  });

  test('is letters and digits only', () => {
    expect(writeLink({ level: shipped('insane-3-3') })).toMatch(/^[a-z\d]+$/i);
  });

  test.each(['', '#', '#top', '#tools1x', '#section-2', '#:~:text=stars', 'https://games.example/', '#%E0%A4%A'])(
    'is not found in %j',
    (text) => {
      expect(isLink(text)).toBe(false);
      expect(() => readLink(text)).toThrow(expect.objectContaining({ reason: 'not-a-link' }));
    },
  );
});
