// A whole level as a plan for its author: the terrain by kind, each thing by name, and a run's route and shots.
import type { Tile } from '@lostgame/engine';
import { type Bounds, Raster } from '@lostgame/pipeline/art';
import { drawMap, TilePictures } from '@lostgame/pipeline/map';
import { createRun, type Level, type RunReplay } from 'lostgame/any-level';
import { naming } from '../io/terminal';
import { drawBodies } from './draw-bodies';
import { drawRun } from './draw-run';
import { label, labelBounds } from './labels';
import { COLOURS } from './plan-colours';

/** In cells. */
const RULER = { long: 10, short: 5 };
const LONG_LEVEL = 80;
/** Kinds that need no dot, and those that need no name either or are too many to name. */
const DRAWN_WHOLE = ['ore', 'moss', 'mirror', 'rift', 'ice', 'plate', 'gate'];
const UNNAMED = ['coin', 'ore', 'moss', 'mirror', 'rift'];
const MAX_LABEL_MOVES = 4;

function tilePicture({ kind, properties }: Tile, size: number): Raster {
  const rock = 'grip' in properties ? COLOURS.ice : COLOURS.rock;
  return new Raster(size, size).fill((x, y) => {
    if (kind === 'slope-up') return x + y >= size - 1 ? rock : undefined;
    if (kind === 'slope-down') return y >= x ? rock : undefined;
    if (kind === 'thin') return y < size / 4 ? COLOURS.thin : undefined;
    if (kind === 'spikes')
      return y - size / 2 > 2 * Math.abs((x % (size / 2)) - size / 4) - 1 ? COLOURS.spikes : undefined;
    return kind === 'edge' || kind === 'secret' ? COLOURS[kind] : rock;
  });
}

function drawTerrain({ map }: Level): Raster {
  const [legend] = map.tilesets;
  const sheet = new Raster(legend.columns * map.tileWidth, map.tileHeight);
  for (const [id, tile] of legend.tiles) sheet.blit(tilePicture(tile, map.tileWidth), id * map.tileWidth);
  const image = { source: 'plan', width: sheet.width, height: sheet.height };
  const pictures = new TilePictures({ ...map, tilesets: [{ ...legend, image }] }, () => sheet);
  return drawMap(pictures, 1, COLOURS.air);
}

function overlap(a: Bounds, b: Bounds): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** A short name with the numbers that matter, as in `star-b2-c1` for two banks and channel 1. */
function nameOf({ kind, properties: { banks, channel } }: Level['things'][number]): string {
  return [kind, banks && `b${banks}`, channel && `c${channel}`].filter(Boolean).join('-');
}

/** Formations are numbered as routes number them. */
function drawThings(picture: Raster, { things, map }: Level): void {
  const placed: Bounds[] = [];
  let formations = 0;
  for (const thing of things) {
    const { kind, x, y } = thing;
    const isFormation = kind === 'formation' || kind === 'iron';
    const colour = isFormation ? COLOURS.formation : kind === 'coin' || kind === 'star' ? COLOURS[kind] : COLOURS.thing;
    const radius = isFormation || kind === 'star' ? 9 : 3;
    if (!DRAWN_WHOLE.includes(kind)) picture.ellipse(x, y, radius, radius, kind === 'iron' ? COLOURS.rock : colour);
    if (UNNAMED.includes(kind)) continue;
    const name = isFormation ? `${++formations}` : nameOf(thing);
    // A name that would cover another moves up, on a line from its thing.
    const box = labelBounds(picture, name, x, Math.max(0, y - map.tileHeight * 1.6));
    for (let moves = 0; moves < MAX_LABEL_MOVES && placed.some((other) => overlap(box, other)); moves++)
      box.y -= box.height;
    placed.push(box);
    picture.line(x, y - radius, x, box.y + box.height, colour);
    label(picture, name, x, box.y, colour);
  }
}

/** Columns and rows are numbered along the edges. A small level also has a dot in each cell that lies on both rulers' lines. */
function drawRulers(picture: Raster, { map: { width, height, tileWidth, tileHeight } }: Level): void {
  const every = width > LONG_LEVEL ? RULER.long : RULER.short;
  for (let column = every; column < width; column += every) {
    label(picture, `${column}`, (column + 0.5) * tileWidth, 0, COLOURS.ruler);
    for (let row = RULER.short; row < height && width <= LONG_LEVEL; row += RULER.short)
      picture.rect((column + 0.5) * tileWidth - 1, (row + 0.5) * tileHeight - 1, 2, 2, COLOURS.ruler);
  }
  for (let row = RULER.short; row < height; row += RULER.short)
    label(picture, `${row}`, 0, row * tileHeight, COLOURS.ruler);
}

export function drawPlan(level: Level, replay?: RunReplay): Raster {
  const picture = naming(level.file, () => drawTerrain(level));
  const world = createRun(level);
  drawBodies(picture, world);
  drawRulers(picture, level);
  drawThings(picture, level);
  if (replay) drawRun(picture, world, replay);
  return picture;
}
