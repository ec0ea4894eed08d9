// The engine and ui as npm can install them without a registry: as tarballs, or as branches of a git repository.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { causeOf, naming, progress } from '../io/terminal';

const NAMES = ['engine', 'ui'];

/** What to give `npm install`, by package name. */
export type Sources = Record<string, string>;

function run(command: 'npm' | 'git', args: readonly string[], cwd: string): string {
  // On Windows npm is a script. Its arguments here are fixed words, so the shell has nothing to misread.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, shell, encoding: 'utf8' });
  if (error) throw new Error(`${command} could not be run: ${causeOf(error)}`);
  if (status !== 0) throw new Error(`${command} failed in ${cwd}: ${stderr.trim()}`);
  return stdout;
}

/** Lends `use` a copy of what a package ships, without what serves only this workspace. */
function withStaged<Result>(name: string, use: (folder: string) => Result): Result {
  const manifestFile = createRequire(import.meta.url).resolve(`@lostgame/${name}/package.json`);
  const source = dirname(manifestFile);
  if (!existsSync(join(source, 'dist/index.d.ts'))) throw new Error(`${source}: it is not built; run npm run build`);
  progress(`Packing @lostgame/${name}…`);
  // Given a build script, npm would try to install a git dependency's development tools.
  const { scripts, devDependencies, ...manifest } = JSON.parse(readFileSync(manifestFile, 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'lost-pack-'));
  try {
    const filter = (path: string): boolean => !/\.(test|fixture)\.ts$/.test(path);
    for (const part of ['dist', 'src', 'README.md', 'LICENSE']) {
      cpSync(join(source, part), join(folder, part), { recursive: true, filter });
    }
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function eachPackage(out: string, pack: (name: string, folder: string) => string): Sources {
  naming(out, () => mkdirSync(out, { recursive: true }));
  return Object.fromEntries(
    NAMES.map((name) => [`@lostgame/${name}`, withStaged(name, (folder) => pack(name, folder))]),
  );
}

/** Writes a tarball of each package into `out`. */
export function packTarballs(out: string): Sources {
  return eachPackage(out, (_, folder) => {
    // What npm prints differs between its versions, but the file that it writes does not.
    run('npm', ['pack', '--pack-destination=.', '--loglevel=error'], folder);
    const [filename] = readdirSync(folder).filter((name) => name.endsWith('.tgz'));
    cpSync(join(folder, filename), join(out, filename));
    return join(out, filename);
  });
}

/** Commits each package to its own branch of `out`/lostgame.git, on top of what an earlier call left there. */
export function packGit(out: string): Sources {
  const repository = join(out, 'lostgame.git');
  const identity = ['-c', 'user.name=lost pack', '-c', 'user.email=lost-pack@localhost', '-c', 'commit.gpgsign=false'];
  return eachPackage(out, (name, folder) => {
    const git = (...args: string[]): string =>
      run('git', [...identity, '--git-dir', repository, '--work-tree', folder, ...args], folder);
    run('git', ['init', '--quiet', '--bare', repository], out);
    git('symbolic-ref', 'HEAD', `refs/heads/${name}-dist`);
    git('read-tree', '--empty');
    git('add', '--all', '--force');
    git('commit', '--quiet', '--allow-empty', '--no-verify', '--message', `Build @lostgame/${name}`);
    return `git+${pathToFileURL(repository)}#${name}-dist`;
  });
}
