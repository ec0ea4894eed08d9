import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LEVEL_IDS } from 'lostgame/headless';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';

const BIN = fileURLToPath(new URL('../../bin/lost.js', import.meta.url));
const SHIPPED = readFileSync(
  new URL('../../../../apps/lostgame/levels/replays/serene-1-1.json', import.meta.url),
  'utf8',
);
const folder = mkdtempSync(join(tmpdir(), 'lost-game-'));
afterAll(() => rmSync(folder, { recursive: true }));

function lost(...args) {
  return spawnSync(process.execPath, [BIN, ...args], {
    cwd: folder,
    env: { ...process.env, INIT_CWD: folder },
    encoding: 'utf8',
  });
}

test('replay verify proves a perfect win and the medals of every level', () => {
  const { status, stdout } = lost('replay', 'verify', '--json');
  const rows = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(rows.map(({ level }) => level)).toEqual(LEVEL_IDS);
  expect(rows.filter(({ won, perfect }) => !won || !perfect)).toEqual([]);
  expect(Object.keys(rows[0])).toEqual(['level', 'won', 'perfect', 'counted', 'total', 'ticks', 'hash']);
}, 240_000);

test('solve shows progress, and writes a replay that verifies', () => {
  const { stdout, stderr } = lost('solve', 'serene-1-1', '--out', 'runs/mine.json', '--json');
  const [{ file, ...row }] = JSON.parse(stdout);
  expect(stderr).toContain('score formation 1');
  expect(row.perfect).toBe(true);
  expect(JSON.parse(lost('replay', 'verify', file, '--json').stdout)).toEqual([row]);
}, 120_000);

test('daily writes a level with a proof that verifies, and refuses a date that never comes', () => {
  const { stdout } = lost('daily', '2027-01-06', '--out', 'days/six.toml', '--json');
  const levelHash = createHash('sha256')
    .update(readFileSync(join(folder, 'days/six.toml')))
    .digest('hex')
    .slice(0, 16);
  expect(JSON.parse(stdout)).toEqual({ date: '2027-01-06', levelHash, par: 1, won: true });
  expect(JSON.parse(lost('replay', 'verify', 'days/six.replay.json', '--json').stdout)).toMatchObject([
    { perfect: true },
  ]);
  expect(lost('daily', '2027-02-29', '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('"2027-02-29" is not a date'),
  });
}, 60_000);

test('a level file from elsewhere is solved, and its replay verifies once the file is gone', () => {
  const things = 'things = [{ kind = "formation", at = [6, 4] }, { kind = "star", at = [16, 4] }]';
  const rows = [
    '#'.repeat(24),
    ...Array(4).fill(`#${' '.repeat(22)}#`),
    `# S${' '.repeat(7)}L${' '.repeat(12)}#`,
    '#'.repeat(24),
  ];
  const text = `name = "Mine"\ndifficulty = "insane"\n${things}\nterrain = '''\n${rows.join('\n')}\n'''\n`;
  writeFileSync(join(folder, 'mine.toml'), `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  const [{ file, ...row }] = JSON.parse(lost('solve', 'mine.toml', '--out', 'mine.json', '--json').stdout);
  rmSync(join(folder, 'mine.toml'));
  expect(row).toMatchObject({ level: 'Mine', perfect: true });
  expect(JSON.parse(lost('replay', 'verify', file, '--json').stdout)).toEqual([row]);
});

test('a chamber from elsewhere is surveyed, searched, solved, measured and drawn', () => {
  const things = 'things = [{ kind = "formation", at = [6, 4] }, { kind = "star", at = [14, 3], ring = 2 }]';
  const rows = ['#'.repeat(20), ...Array(4).fill(`#${' '.repeat(18)}#`), `# S${' '.repeat(16)}#`, '#'.repeat(20)];
  const text = `kind = "chamber"\n${things}\nterrain = '''\n${rows.join('\n')}\n'''\n`;
  writeFileSync(join(folder, 'box.toml'), text);
  const [{ fans }] = JSON.parse(lost('shots', 'box.toml', '--power', '1', '--json').stdout);
  expect(fans[0]).toMatchObject({ power: 1, counted: [1] });
  writeFileSync(join(folder, 'box.toml'), `${lost('search', 'box.toml').stdout}${text}`);
  expect(lost('solve', 'box.toml').stderr).toContain('{"shoot":1,');
  const [row] = JSON.parse(lost('measure', 'box.toml', '--json').stdout);
  expect(row).toMatchObject({ kind: 'chamber', par: 1, strokes: 1, straightPar: true });
  expect(lost('map', 'render', 'box.toml', 'box.png')).toMatchObject({ status: 0, stderr: '' });
}, 60_000);

test('a replay saved as UTF-16 verifies, and one with changed inputs fails', () => {
  writeFileSync(join(folder, 'wide.json'), `\uFEFF${SHIPPED}`, 'utf16le');
  expect(lost('replay', 'verify', 'wide.json').stdout).toMatch(/serene-1-1\s+perfect/);
  writeFileSync(join(folder, 'idle.json'), JSON.stringify({ ...JSON.parse(SHIPPED), inputs: [0, 100] }));
  const { status, stdout, stderr } = lost('replay', 'verify', 'idle.json', '--json');
  expect([status, JSON.parse(stdout)[0].won]).toEqual([1, false]);
  expect(stderr).toContain('idle.json: it does not end as recorded');
});

test('map render draws a level at its full size', () => {
  const { width, height } = JSON.parse(lost('map', 'render', 'serene-1-1', 'level.png', '--json').stdout);
  const picture = PNG.sync.read(readFileSync(join(folder, 'level.png')));
  expect([picture.width, picture.height]).toEqual([width, height]);
  const pixels = new Uint32Array(new Uint8Array(picture.data).buffer);
  const routeColumns = new Set([...pixels.keys()].filter((at) => pixels[at] === 0xffffffff).map((at) => at % width));
  expect(routeColumns.size).toBeGreaterThan(width / 2);
});

test('solve refuses to write its replay over the level file', () => {
  const text = readFileSync(new URL('../../../../apps/lostgame/levels/1-1.toml', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'mine.toml'), text);
  expect(lost('solve', 'mine.toml', '--out', './mine.toml').stderr).toContain("the command's own input files");
  expect(readFileSync(join(folder, 'mine.toml'), 'utf8')).toBe(text);
});

test.each([
  [['replay', 'verify', 'none.json'], /none\.json: there is no such file/],
  [['replay', 'verify', 'cut.json'], /cut\.json: the replay is damaged/],
  [['replay', 'verify', '.'], /this is a folder/],
  [['solve', 'serene-4-1'], /serene-4-1: there is no such level/],
  [['shots', 'serene-1-1', '--from', 'here'], /--from takes a column and a row/],
  [['solve', '1-1', '--out', 'three.json'], /one level only/],
  [['map', 'render', 'cut.toml', 'cut.png'], /cut\.toml: /],
])('lost %j fails with the file and the cause', (args, message) => {
  writeFileSync(join(folder, 'cut.json'), SHIPPED.slice(0, 200));
  writeFileSync(join(folder, 'cut.toml'), 'skills = [');
  const before = readdirSync(folder);
  const { status, stdout, stderr } = lost(...args);
  expect([status, stdout, readdirSync(folder)]).toEqual([1, '', before]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('link prints a fragment, or names the file that is too large for one', () => {
  const level = (things) => `kind = "chamber"\nthings = [${things}]\nterrain = "\\n\\nS\\n######"`;
  const formation = '{ kind = "formation", at = [3, 1] },';
  writeFileSync(join(folder, 'one.toml'), level(formation));
  writeFileSync(join(folder, 'many.toml'), level(formation.repeat(101)));
  expect(JSON.parse(lost('link', 'one.toml', '--json').stdout)).toEqual({
    fragment: expect.stringMatching(/^ls1x\w+Zz$/),
  });
  expect(lost('link', 'many.toml')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/many\.toml: .*101 formations/),
  });
});
