// What the root's npm scripts do. Each installs and builds what it needs, so a machine needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
};

/**
 * Ends this process if the command fails. Set-up is `quiet`: it writes to standard error, so JSON output stays clean.
 * @param {string} command
 * @param {string[]} args
 * @param {{ quiet?: boolean, cwd?: string }} options
 * @returns {void}
 */
function run(command, args, { quiet = false, cwd = root } = {}) {
  const shell = process.platform === 'win32' && command === 'npx';
  const { status, error } = spawnSync(command, args, { cwd, env, shell, stdio: ['inherit', quiet ? 2 : 1, 2] });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {boolean} quiet
 * @returns {void}
 */
function pnpm(args, quiet = false) {
  run('npx', ['--yes', packageManager, ...args], { quiet });
}

/**
 * @param {string[]} args
 * @param {boolean} quiet
 * @returns {void}
 */
function turbo(args, quiet = false) {
  pnpm(['exec', 'turbo', 'run', ...args], quiet);
}

/** @returns {void} */
function install() {
  pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], true);
}

/**
 * Builds the site, and runs one of the game's scripts on it.
 * @param {string} script
 * @returns {void}
 */
function checkSite(script) {
  install();
  pnpm(['--filter', 'lostgame', 'run', 'build:site']);
  pnpm(['--filter', 'lostgame', 'run', script]);
}

const CLI = join(root, 'tools/cli/dist/lost.js');
const CLI_SOURCES = ['apps/lostgame/src', 'packages/engine/src', 'packages/ui/src', 'tools/cli/src'];

/**
 * Whether the built command is missing or older than its sources: a solver built before a change of tuning would
 * write stale replays. Asking turbo would add seconds to every command.
 * @returns {boolean}
 */
function isCliStale() {
  if (!existsSync(CLI)) return true;
  const builtAt = statSync(CLI).mtimeMs;
  return CLI_SOURCES.some((folder) =>
    readdirSync(join(root, folder), { recursive: true }).some(
      (file) => statSync(join(root, folder, String(file))).mtimeMs > builtAt,
    ),
  );
}

/** @type {Record<string, (args: string[]) => void>} */
const commands = {
  build() {
    install();
    turbo(['build']);
  },
  start(args) {
    install();
    pnpm(['--filter', 'lostgame', 'run', 'build:site']);
    pnpm(['--filter', 'lostgame', 'run', 'preview', ...args]);
  },
  test() {
    install();
    turbo(['build']);
    pnpm(['run', 'lint']);
    turbo(['types', 'test', 'test:slow', '--concurrency=2', '--output-logs=new-only']);
    // The game's own browser tests use two workers, and the others one each.
    turbo(['test:browser', '--filter=!lostgame', '--concurrency=2', '--output-logs=new-only']);
    turbo(['test:browser', '--filter=lostgame', '--output-logs=new-only']);
  },
  'test:unit'() {
    install();
    turbo(['test', '--concurrency=2', '--continue']);
  },
  docs([task, ...args]) {
    install();
    if (task !== 'serve' || !existsSync(join(root, 'tools/docs/dist/gallery'))) {
      pnpm(['--filter', '@lostgame/docs', 'run', 'build']);
    }
    if (task === 'serve') pnpm(['--filter', '@lostgame/docs', 'run', 'preview', ...args]);
  },
  zip([file]) {
    install();
    pnpm(['--filter', 'lostgame', 'run', 'assets']);
    // Not through pnpm, which would lose the folder that the command was given in.
    const tsx = join(root, 'node_modules/tsx/dist/cli.mjs');
    run(process.execPath, [tsx, 'apps/lostgame/publishing/zip.ts', ...(file ? [file] : [])]);
  },
  'test:firefox': () => checkSite('test:firefox'),
  'test:webkit': () => checkSite('test:webkit'),
  lost(args) {
    if (isCliStale()) {
      install();
      turbo(['build', '--filter=@lostgame/cli'], true);
      // A build taken from turbo's cache keeps its old date.
      utimesSync(CLI, new Date(), new Date());
    }
    run(process.execPath, [join(root, 'tools/cli/bin/lost.js'), ...args], { cwd: process.env.INIT_CWD });
  },
  bench(args) {
    install();
    const game = args.includes('--game');
    if (game) pnpm(['--filter', 'lostgame', 'run', 'assets'], true);
    pnpm(['--silent', '--filter', '@lostgame/bench', 'run', game ? 'bench:game' : 'bench', ...args]);
  },
};

const [name, ...args] = process.argv.slice(2);
commands[name](args);
