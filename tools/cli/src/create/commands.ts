import type { Command } from 'commander';
import { print, quoted, userPath } from '../io/terminal';
import { createGame, DEFAULT_TEMPLATE, type GameOptions, templateNames } from './create-game';

/** Adds `create`. */
export function addCreateCommand(program: Command): void {
  program
    .command('create')
    .description('write a new game, ready to install and run')
    .argument('<dir>', 'a new or empty folder')
    .option('--template <name>', `the kind of game: ${templateNames().join(', ')}`, DEFAULT_TEMPLATE)
    .option('--map <file>', 'for the platformer, your own Tiled map; its tilesets and images are copied too')
    .option('--sheet <file>', 'for the platformer, your own hero: the JSON that Aseprite exported')
    .action(async (given: string, { template, map, sheet }: GameOptions, command: Command): Promise<void> => {
      const dir = userPath(given);
      await createGame(dir, { template, map: map && userPath(map), sheet: sheet && userPath(sheet) });
      print(command, { dir }, `Wrote a new game. To play it:\n  cd ${quoted(dir)}\n  npm install\n  npm start`);
    });
}
