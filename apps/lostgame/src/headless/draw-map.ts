// A whole level as one picture for its author: with the solver's route, its shots, and what moves where.
import { Ball, Position, type World } from '@lostgame/engine';
import { encodePng, Raster } from '@lostgame/pipeline/art';
import { gamePath } from '../campaign/data/game-files';
import type { Level } from '../rules/level/level';
import { createRun } from '../rules/run/create-run';
import type { RunReplay } from '../rules/run/run-replay';
import { heroOf } from '../rules/state/hero';
import { Formation } from '../rules/things/formation-state';
import { Shuttle } from '../rules/things/platforms';
import { Orbit } from '../rules/things/star-state';
import { TILE } from '../rules/tuning';
import { createPainter, dotCircle } from './painter';

const COLOURS = { route: 0xffffff, shot: 0x62e3d3, track: 0xa3d95e, label: 0xffe682, shadow: 0x000000 };

/** The ten digits, three pixels wide. */
const DIGITS = Raster.fromGrid(
  `
###.#.#######.################
#.###...#..##.##..#....##.##.#
#.#.#.###############..#######
#.#.#.#....#..#..##.#..##.#..#
############..#######..#######`,
  { '#': COLOURS.label },
);

function label(picture: Raster, number: number, x: number, y: number): void {
  const digits = [...String(number)];
  picture.rect(x, y, digits.length * 12 + 3, 21, COLOURS.shadow);
  for (const [place, digit] of digits.entries()) {
    picture.blit(DIGITS.crop(Number(digit) * 3, 0, 3, 5).scale(3), x + 3 + place * 12, y + 3);
  }
}

function drawRun(picture: Raster, world: World, inputs: readonly number[]): void {
  for (const input of inputs) {
    world.step(input);
    const hero = world.get(heroOf(world), Position);
    picture.rect(Math.round(hero.x) - 1, Math.round(hero.y) - 1, 2, 2, COLOURS.route);
    world.each([Ball, Position], ({ vx, vy }, { x, y }) => {
      if (vx !== 0 || vy !== 0) picture.rect(Math.round(x) - 1, Math.round(y) - 1, 3, 3, COLOURS.shot);
    });
  }
}

/** The picture as a PNG file. Columns and rows are numbered along its edges, and each formation beside it. */
export function drawMap(level: Level, replay?: RunReplay): { png: Uint8Array; width: number; height: number } {
  const picture = createPainter(gamePath('public/assets/art'))(level);
  const world = createRun(level);
  for (let column = 10; column < level.map.width; column += 10) label(picture, column, column * TILE, 0);
  for (let row = 5; row < level.map.height; row += 5) label(picture, row, 0, row * TILE);
  let number = 0;
  world.each([Formation, Position], (_, { x, y }) => label(picture, ++number, x - 7, y - 36));
  world.each([Shuttle], ({ x, y, dx, dy }) => picture.line(x, y, x + dx, y + dy, COLOURS.track));
  world.each([Orbit], ({ x, y, radius }) => dotCircle(picture, x, y, radius, COLOURS.track));
  drawRun(picture, world, replay?.inputs ?? []);
  return { png: encodePng(picture), width: picture.width, height: picture.height };
}
