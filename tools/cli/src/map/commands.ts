import { loadLdtkProject } from '@lostgame/engine/ldtk';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { type Command, InvalidArgumentError } from 'commander';
import { isGameLevel, renderGameLevel } from '../game';
import { print, userPath } from '../io/terminal';
import { isLdtkFile } from './map-files';
import { describeMap, summariseMap } from './summarise-map';
import { describeProject, summariseProject } from './summarise-project';

function parseScale(text: string): number {
  const scale = Number(text);
  if (!(scale > 0 && Number.isFinite(scale))) throw new InvalidArgumentError('It must be a number above 0.');
  return scale;
}

/** Adds `map inspect` and `map render`. */
export function addMapCommands(program: Command): void {
  const map = program.command('map').description('inspect and draw maps');
  map
    .command('inspect')
    .description('summarise a Tiled map or an LDtk project')
    .argument('<file>', 'a Tiled map, XML or JSON, or an LDtk project')
    .action(async (file: string, _: object, command: Command): Promise<void> => {
      const path = userPath(file);
      if (isLdtkFile(path)) {
        const summary = summariseProject(await loadLdtkProject(path));
        return print(command, summary, describeProject(summary));
      }
      const summary = summariseMap(await loadTiledMap(path));
      print(command, summary, describeMap(summary));
    });
  map
    .command('render')
    .description('draw a Tiled map, an LDtk level or a game level')
    .argument('<file>', 'a Tiled map, an LDtk project, or the id or source file of a level')
    .argument('<out.png>', 'the picture to write')
    .option('--scale <factor>', "pixels to each of a map's own", parseScale, 1)
    .option('--level <name>', 'the level of an LDtk project, as NAME or WORLD/NAME (default: the first)')
    .action(
      async (
        file: string,
        out: string,
        options: { scale: number; level?: string },
        command: Command,
      ): Promise<void> => {
        const target = userPath(out);
        if (!/\.png$/i.test(out)) throw new Error(`${target}: the picture's name must end in .png`);
        if (isGameLevel(file) && options.scale !== 1)
          throw new Error(`${file}: --scale is for Tiled and LDtk maps only`);
        if (options.level !== undefined && !isLdtkFile(userPath(file)))
          throw new Error(`${file}: --level is for LDtk projects only`);
        const size = isGameLevel(file)
          ? await renderGameLevel(file, target)
          : await (await import('./render-map')).renderMap(userPath(file), target, options);
        print(command, { file: target, ...size }, `Wrote ${target}, ${size.width}×${size.height} px`);
      },
    );
}
