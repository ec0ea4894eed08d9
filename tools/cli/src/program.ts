import { Command } from 'commander';
import { addCreateCommand } from './create/commands';
import { addGameCommands } from './game';
import { addMapCommands } from './map/commands';
import { addPackCommand } from './pack/commands';
import { addSheetCommands } from './sheet/commands';

/** The `lost` command with all its subcommands. */
export function createProgram(): Command {
  const program = new Command('lost')
    .description('Tools for Lost Stars and for games built on its engine.')
    .option('--json', 'print one JSON value and nothing else on standard output')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see how it is used.');
  addCreateCommand(program);
  addPackCommand(program);
  addMapCommands(program);
  addSheetCommands(program);
  addGameCommands(program);
  return program;
}
