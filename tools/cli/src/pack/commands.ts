import type { Command } from 'commander';
import { print, quoted, userPath } from '../io/terminal';
import { packGit, packTarballs } from './packages';

/** npm 12 refuses git dependencies unless asked. A flag would cover one install; the file covers later ones too. */
const ALLOW_GIT = 'echo allow-git=root >> .npmrc';

/** Adds `pack`. */
export function addPackCommand(program: Command): void {
  program
    .command('pack')
    .description('write the engine and ui packages, for a game to install')
    .argument('<dir>', 'the folder to write them to')
    .option('--git', 'as branches of a git repository, not as tarballs')
    .action((dir: string, { git }: { git?: boolean }, command: Command): void => {
      const sources = (git ? packGit : packTarballs)(userPath(dir));
      const install = `npm install ${Object.values(sources).map(quoted).join(' ')}`;
      const steps = git ? [ALLOW_GIT, install] : [install];
      print(command, sources, ["In your game's folder, run:", ...steps].join('\n  '));
    });
}
