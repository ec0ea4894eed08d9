import { loadTiledMap } from '@lostgame/engine/tiled';
import { type Command, InvalidArgumentError } from 'commander';
import { isGameLevel, renderGameLevel } from '../game';
import { print, userPath } from '../io/terminal';
import { describeMap, summariseMap } from './summarise-map';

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
    .description('summarise a Tiled map')
    .argument('<file>', 'a Tiled map, XML or JSON')
    .action(async (file: string, _: object, command: Command): Promise<void> => {
      const summary = summariseMap(await loadTiledMap(userPath(file)));
      print(command, summary, describeMap(summary));
    });
  map
    .command('render')
    .description('draw a Tiled map or a game level')
    .argument('<file>', 'a Tiled map, or the id or source file of a level')
    .argument('<out.png>', 'the picture to write')
    .option('--scale <factor>', "pixels to each of a Tiled map's own", parseScale, 1)
    .action(async (file: string, out: string, { scale }: { scale: number }, command: Command): Promise<void> => {
      const target = userPath(out);
      if (!/\.png$/i.test(out)) throw new Error(`${target}: the picture's name must end in .png`);
      if (isGameLevel(file) && scale !== 1) throw new Error(`${file}: --scale is for Tiled maps only`);
      const size = isGameLevel(file)
        ? await renderGameLevel(file, target)
        : await (await import('./render-tiled-map')).renderTiledMap(userPath(file), target, scale);
      print(command, { file: target, ...size }, `Wrote ${target}, ${size.width}×${size.height} px`);
    });
}
