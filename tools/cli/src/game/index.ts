// The commands for Lost Stars' own levels. The game's code is loaded only when one of them runs.
import { type Command, Option } from 'commander';

const LEVELS = 'an id such as serene-1-1, a map such as 1-1 for its three paths, or all';

export function addGameCommands(program: Command): void {
  program
    .command('solve')
    .description('search for a perfect run of a level and write its replay')
    .argument('<level...>', `a level file, ${LEVELS}`)
    .option('--out <file>', "write the replay here, not beside the level file or among the game's own")
    .addOption(new Option('--difficulty <name>', "a file's own by default").choices(['serene', 'bold', 'insane']))
    .option('--proofs', 'also prove the feat, the plain way, the relics and, on Serene, the shortened jumps')
    .action(async (levels: string[], options, command: Command) =>
      (await import('./solve')).solve(levels, options, command),
    );
  program
    .command('search')
    .description("ignore a small level's route, and print the one with the fewest strokes that can be found")
    .argument('<level>', 'a level file, or an id such as serene-1-a')
    .addOption(new Option('--difficulty <name>', "a file's own by default").choices(['serene', 'bold', 'insane']))
    .option('--narrowest <degrees>', 'take no shot with a narrower fan', '1')
    .option('--effort <thousands>', 'of ticks to simulate', '300')
    .action(async (level: string, options, command: Command) =>
      (await import('./search')).search(level, options, command),
    );
  program
    .command('shots')
    .description('try every direction and power of a ball, and list the fans that do something')
    .argument('<level>', 'a level file, or an id such as serene-1-1')
    .addOption(new Option('--difficulty <name>', "a file's own by default").choices(['serene', 'bold', 'insane']))
    .option('--after <steps>', 'first follow this many steps of the route, or "all"', '0')
    .addOption(
      new Option('--route <key>', 'the route to follow').choices(['route', 'featRoute', 'plainRoute']).default('route'),
    )
    .option('--ball <ball>', 'the number of a formation, or "pip"; every formation by default')
    .option('--from <column,row>', 'where she stands')
    .addOption(new Option('--power <power>', 'all three by default').choices(['1', '2', '3']))
    .option('--min <degrees>', 'the narrowest fan to list', '2')
    .option('--all', 'also list the shots that only move a ball')
    .action(async (level: string, options, command: Command) =>
      (await import('./shots')).shots(level, options, command),
    );
  program
    .command('measure')
    .description('measure solved levels: strokes against par, room for error and pace')
    .argument('[level...]', `a level file, ${LEVELS}`, ['all'])
    .option('--shots', 'list every shot')
    .action(async (levels: string[], options, command: Command) =>
      (await import('./measure')).measure(levels, options, command),
    );
  program
    .command('link')
    .description('print what follows # in the address that plays a level file')
    .argument('<file>', 'a level file')
    .addOption(new Option('--difficulty <name>', "the file's own by default").choices(['serene', 'bold', 'insane']))
    .action(async (file: string, options, command: Command) => (await import('./link')).link(file, options, command));
  program
    .command('daily')
    .description("make a date's chamber, and run the proof that it can be won")
    .argument('<date>', 'as YYYY-MM-DD')
    .option('--out <file>', 'write the level file here, and its proof beside it as <name>.replay.json')
    .action(async (date: string, options, command: Command) => (await import('./daily')).daily(date, options, command));
  program
    .command('replay')
    .description('check recorded runs')
    .command('verify')
    .description('run replays headless and say how they end')
    .argument('[file...]', 'replay files; all the shipped ones by default')
    .action(async (files: string[], _, command: Command) => (await import('./verify')).verify(files, command));
}

/** Whether an argument names a level of the game, by id or by source, and not a Tiled map. */
export function isGameLevel(file: string): boolean {
  return /^[a-z]+-[a-z\d]+-[a-z\d]+$|\.toml$/i.test(file);
}

/** `file` is as the user typed it, and `out` a full path. */
export async function renderGameLevel(file: string, out: string): Promise<{ width: number; height: number }> {
  return (await import('./render')).render(file, out);
}
