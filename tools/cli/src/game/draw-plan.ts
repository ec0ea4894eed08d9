// A whole level as a plan for its author: the terrain by kind, each thing by name, and a run's route and shots.
import { Attractor, Ball, Body, Platform, Position, RigidBody, type Tile, type World } from '@lostgame/engine';
import { type Bounds, type Colour, Raster } from '@lostgame/pipeline/art';
import { drawMap, TilePictures } from '@lostgame/pipeline/map';
import { createRun, heroOf, type Level, Orbit, type RunReplay, Shuttle } from 'lostgame/headless';
import { naming } from '../io/terminal';
import { label, labelBounds } from './labels';

const COLOURS = {
  ...{ air: 0x171a2b, rock: 0x59607d, ice: 0x9fd4ea, secret: 0x453a63, thin: 0xb58a54, spikes: 0xe5484d },
  ...{ edge: 0x6b1f5c, route: 0xffffff, shot: 0x62e3d3, track: 0xa3d95e, platform: 0x6f9a45, prop: 0xc98f4e },
  ...{ body: 0xf07f6a, thing: 0xd9dcef, coin: 0xffc933, formation: 0xff8ae2, star: 0xffb23e, ruler: 0x9aa0bf },
};
/** In cells. */
const RULER = { columns: 10, rows: 5 };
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

/** What collides, at its true size, and the tracks along which things move. */
function drawBodies(picture: Raster, world: World): void {
  const box =
    (colour: Colour) =>
    ({ width, height }: Record<'width' | 'height', number>, { x, y }: Record<'x' | 'y', number>): void =>
      void picture.rect(x - width / 2, y - height / 2, width - 1, height - 1, colour);
  world.each([Platform, Position], box(COLOURS.platform));
  world.each([Body, Position], box(COLOURS.body));
  world.each([RigidBody, Position], box(COLOURS.prop));
  world.each([Shuttle], ({ x, y, dx, dy }) => picture.line(x, y, x + dx, y + dy, COLOURS.track));
  world.each([Orbit], ({ x, y, radius }) => picture.dottedCircle(x, y, radius, COLOURS.track));
  world.each([Attractor, Position], ({ radius }, { x, y }) => picture.dottedCircle(x, y, radius, COLOURS.star));
}

function drawRun(picture: Raster, world: World, { inputs }: RunReplay): void {
  for (const input of inputs) {
    world.step(input);
    const hero = world.get(heroOf(world), Position);
    picture.rect(Math.round(hero.x) - 1, Math.round(hero.y) - 1, 2, 2, COLOURS.route);
    world.each([Ball, Position], ({ vx, vy }, { x, y }) => {
      if (vx !== 0 || vy !== 0) picture.rect(Math.round(x) - 1, Math.round(y) - 1, 3, 3, COLOURS.shot);
    });
  }
}

function overlap(a: Bounds, b: Bounds): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Coins are too many to name. Formations are numbered as `lost measure` numbers them. */
function drawThings(picture: Raster, { things, map }: Level): void {
  const placed: Bounds[] = [];
  let formations = 0;
  for (const { kind, x, y } of things) {
    const colour = kind === 'coin' || kind === 'formation' || kind === 'star' ? COLOURS[kind] : COLOURS.thing;
    const radius = kind === 'formation' || kind === 'star' ? 7 : 4;
    picture.ellipse(x, y, radius, radius, colour);
    if (kind === 'coin') continue;
    const name = kind === 'formation' || kind === 'iron' ? `${++formations}` : kind;
    // A name that would cover another moves up, on a line from its thing.
    const box = labelBounds(picture, name, x, y - map.tileHeight * 1.5);
    for (let moves = 0; moves < MAX_LABEL_MOVES && placed.some((other) => overlap(box, other)); moves++)
      box.y -= box.height;
    placed.push(box);
    picture.line(x, y - radius, x, box.y + box.height, colour);
    label(picture, name, x, box.y, colour);
  }
}

/** Columns and rows are numbered along the edges. */
export function drawPlan(level: Level, replay?: RunReplay): Raster {
  const { width, height, tileWidth, tileHeight } = level.map;
  const picture = naming(level.file, () => drawTerrain(level));
  const world = createRun(level);
  for (let column = RULER.columns; column < width; column += RULER.columns) {
    label(picture, `${column}`, (column + 0.5) * tileWidth, 0, COLOURS.ruler);
  }
  for (let row = RULER.rows; row < height; row += RULER.rows)
    label(picture, `${row}`, 0, row * tileHeight, COLOURS.ruler);
  drawBodies(picture, world);
  if (replay) drawRun(picture, world, replay);
  drawThings(picture, level);
  return picture;
}
