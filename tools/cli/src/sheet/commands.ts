import { readFileSync } from 'node:fs';
import { readAseprite, type Sheet } from '@lostgame/engine';
import type { Command } from 'commander';
import { naming, print, userPath } from '../io/terminal';

/** Reads an Aseprite export from the disk. */
export function readSheet(file: string): Sheet {
  return readAseprite(
    naming(file, () => readFileSync(file)),
    file,
  );
}

/** Adds `sheet inspect`. */
export function addSheetCommands(program: Command): void {
  program
    .command('sheet')
    .description('inspect sprite sheets')
    .command('inspect')
    .description('summarise an Aseprite sheet')
    .argument('<file>', 'the JSON that Aseprite exported')
    .action((file: string, _: object, command: Command): void => {
      const sheet = readSheet(userPath(file));
      const tags = sheet.tags.map(({ name, from, to, direction }) => ({ name, from, to, direction }));
      const lines = tags.map(
        ({ name, from, to, direction }) => `  ${JSON.stringify(name)}: ${from} to ${to}, ${direction}`,
      );
      print(command, { frames: sheet.frames.length, tags }, [`frames: ${sheet.frames.length}`, ...lines].join('\n'));
    });
}
