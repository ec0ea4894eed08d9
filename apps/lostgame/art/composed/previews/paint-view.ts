// Paints a level from the built art, in the same order and light as the game's view.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAseprite, type Sheet } from '@lostgame/engine';
import { type Bounds, Raster } from '@lostgame/pipeline/art';
import { drawLayers, readImage, stamp, TilePictures } from '@lostgame/pipeline/map';
import type { Level } from '../../../src/rules/level/level';
import { wrap } from '../../../src/view/scenery/chance';
import type { Plane, Spot } from '../../../src/view/scenery/decoration';
import type { Dressing } from '../../../src/view/scenery/dress-level';
import { dressingOf } from '../../../src/view/scenery/dressing-of';
import { hazeScale, spriteScreenX, spriteScreenY } from '../../../src/view/scenery/motion';
import { TerrainGrid, TILE } from '../../../src/view/scenery/terrain-grid';
import { atlasFile } from '../../../src/view/scenery/theme-files';
import { type PlacedSprite, thingSprites } from './thing-sprites';

const STAR_RING = 0xffb23e;
const ROOM_AIR = 0x14102a;
const ROOM_ROCK = 0x352b48;
/** The terrain's characters that look like rock, and the pixels of it that keep their texture. */
const ROCK = '#I%';
const CRUST = 10;
const ACTOR_ATLAS = /^(actors(-\d)?|boss-\w+)\.json$/;

/** The built art, by file name. */
interface Art {
  image(file: string): Raster;
  /** The first atlas that has the tag: the actors', or else the theme's. */
  sheetOf(tag: string): Sheet;
}

function cached<Value>(read: (file: string) => Value): (file: string) => Value {
  const known = new Map<string, Value>();
  return (file: string): Value => {
    const value = known.get(file) ?? read(file);
    known.set(file, value);
    return value;
  };
}

/** `corner` is the point, in the sprites' coordinates, at the picture's top left. */
function paintSprites(picture: Raster, corner: Spot, art: Art, sprites: readonly PlacedSprite[]): void {
  for (const { tag, x, y, phase = 0, flipX = false, quarterTurns = 0 } of sprites) {
    const sheet = art.sheetOf(tag);
    const frame = sheet.frame(tag, phase);
    const turn = (across: number, down: number): [number, number] => {
      let vector: [number, number] = [flipX ? -across : across, down];
      for (let turns = 0; turns < quarterTurns; turns++) vector = [-vector[1], vector[0]];
      return vector;
    };
    const [dx, dy] = turn(frame.offsetX, frame.offsetY);
    const origin = { x: Math.round(x + dx - corner.x), y: Math.round(y + dy - corner.y) };
    const placement = { ...origin, top: turn(frame.width, 0), left: turn(0, frame.height) };
    stamp(picture, { ...frame, image: art.image(sheet.image) }, placement);
  }
}

function paintBackdrops(picture: Raster, { backdrops }: Dressing, art: Art, camera: Spot, part: Bounds): void {
  const sky = art.image(backdrops[0].source);
  picture.fill((x, y) => sky.get(x + part.x, y + part.y));
  for (const backdrop of backdrops) {
    const image = art.image(backdrop.source);
    const x = Math.round(backdrop.x - camera.x * backdrop.parallaxX) - part.x;
    const y = Math.round(backdrop.y - camera.y * backdrop.parallaxY) - part.y;
    const [first, end] = backdrop.repeats ? [wrap(x, image.width) - image.width, picture.width] : [x, x + 1];
    for (let left = first; left < end; left += image.width) picture.blit(image, left, y);
    const sprites = backdrop.sprites.map((sprite) => ({
      ...sprite,
      x: spriteScreenX(backdrop, sprite, camera.x, 0),
      y: spriteScreenY(backdrop, sprite, camera.y, 0),
    }));
    paintSprites(picture, part, art, sprites);
  }
}

function channel(colour: number, index: number): number {
  return ((colour >> (16 - index * 8)) & 255) / 255;
}

function applyLight(picture: Raster, { lights, look }: Dressing, corner: Spot): void {
  const { width, height, data } = picture;
  const gain = new Float32Array(width * height * 3).map((_, at) => channel(look.ambient, at % 3));
  for (const { x, y, radius, colour, intensity } of lights) {
    const [centreX, centreY] = [x - corner.x, y - corner.y];
    picture.rect(centreX - radius, centreY - radius, radius * 2, radius * 2, (column, row) => {
      const glow = Math.max(0, 1 - ((column - centreX) ** 2 + (row - centreY) ** 2) / radius ** 2) ** 2 * intensity;
      for (let index = 0; index < 3; index++) gain[(row * width + column) * 3 + index] += channel(colour, index) * glow;
      return undefined;
    });
  }
  gain.forEach((factor, at) => {
    const byte = at + Math.floor(at / 3);
    data[byte] = Math.min(255, data[byte] * Math.min(look.ceiling, factor));
  });
}

function addHaze(picture: Raster, { lights }: Dressing, art: Art, corner: Spot): void {
  const sheet = art.sheetOf('haze');
  const [haze, image] = [sheet.frame('haze'), art.image(sheet.image)];
  for (const light of lights) {
    const scale = hazeScale(light);
    const left = Math.floor(light.x - corner.x + haze.offsetX * scale);
    const top = Math.floor(light.y - corner.y + haze.offsetY * scale);
    picture.rect(left, top, haze.width * scale, haze.height * scale, (x, y) => {
      const amount = (image.alpha(haze.x + (x - left) / scale, haze.y + (y - top) / scale) / 255) * light.haze;
      const lit = (index: number): number => channel(picture.get(x, y), index) + channel(light.colour, index) * amount;
      return [0, 1, 2].reduce((colour, index) => (colour << 8) | (Math.min(1, lit(index)) * 255), 0);
    });
  }
}

/** A level, with all that it is painted from. */
interface Subject {
  readonly rows: readonly string[];
  readonly dressing: Dressing;
  readonly scenery: Art;
  readonly actors: Art;
  readonly tiles: TilePictures;
  readonly things: ReturnType<typeof thingSprites>;
}

function decorate(picture: Raster, corner: Spot, { dressing, scenery }: Subject, plane: Plane): void {
  const sprites = dressing.decorations.filter((each) => each.plane === plane);
  paintSprites(picture, corner, scenery, sprites);
}

/** All that takes the level's light, before it does. */
function paintGround(subject: Subject, corner: Spot, width: number, height: number): Raster {
  const { dressing, tiles, actors, things } = subject;
  const picture = new Raster(width, height);
  drawLayers(picture, corner, dressing.walls, tiles);
  decorate(picture, corner, subject, 'back');
  drawLayers(picture, corner, dressing.ground, tiles);
  decorate(picture, corner, subject, 'surface');
  paintSprites(picture, corner, actors, things.parts);
  for (const { cover } of dressing.secrets) drawLayers(picture, corner, cover, tiles);
  return picture;
}

/** Paints `part` of the view whose top left corner is on `camera`. */
export function paintView(subject: Subject, camera: Spot, part: Bounds): Raster {
  const { dressing, scenery, actors, things } = subject;
  const corner = { x: camera.x + part.x, y: camera.y + part.y };
  const lit = paintGround(subject, corner, part.width, part.height);
  applyLight(lit, dressing, corner);
  const picture = new Raster(part.width, part.height);
  paintBackdrops(picture, dressing, scenery, camera, part);
  decorate(picture.blit(lit), corner, subject, 'glow');
  addHaze(picture, dressing, scenery, corner);
  for (const { x, y, radius } of things.rings) picture.dottedCircle(x - corner.x, y - corner.y, radius, STAR_RING);
  paintSprites(picture, corner, actors, things.icons);
  return picture;
}

/**
 * Paints the rectangle `room` of a level, shrunk to `width` pixels. It has no lights, backdrops or decorations, and
 * deep rock is one colour, so its things stand out and its file is small.
 */
export function paintRoom(subject: Subject, room: Bounds, width: number): Raster {
  const { rows, dressing, tiles, actors, things } = subject;
  const scale = width / room.width;
  const full = new Raster(room.width, room.height).fill(ROOM_AIR);
  const ground = new Raster(room.width, room.height);
  drawLayers(ground, room, dressing.ground, tiles);
  for (const { cover } of dressing.secrets) drawLayers(ground, room, cover, tiles);
  const grid = new TerrainGrid(rows);
  const isRock = (x: number, y: number): boolean =>
    ROCK.includes(grid.at(Math.floor((room.x + x) / TILE), Math.floor((room.y + y) / TILE)));
  const isDeep = (x: number, y: number): boolean =>
    [-CRUST, CRUST].every((by) => isRock(x + by, y - CRUST) && isRock(x + by, y + CRUST));
  full.blit(ground.fill((x, y) => (isDeep(x, y) ? ROOM_ROCK : undefined)));
  paintSprites(full, room, actors, things.parts);
  paintSprites(full, room, actors, things.icons);
  const picture = new Raster(width, Math.round(room.height * scale));
  picture.fill((x, y) => full.get(Math.floor((x + 0.5) / scale), Math.floor((y + 0.5) / scale)));
  for (const { x, y, radius } of things.rings)
    picture.dottedCircle((x - room.x) * scale, (y - room.y) * scale, radius * scale, STAR_RING);
  return picture;
}

/** Returns a function that gathers a level's built art. */
export function openBuiltArt(builtArt: string): (level: Level) => Subject {
  const image = cached((file) => readImage({ source: join(builtArt, file) }));
  const sheet = cached((file) => readAseprite(readFileSync(join(builtArt, file)), file));
  const atlases = readdirSync(builtArt).filter((file) => ACTOR_ATLAS.test(file));
  return (level: Level): Subject => {
    const dressing = dressingOf(level);
    const scenery: Art = { image, sheetOf: () => sheet(atlasFile(dressing.theme)) };
    const sheetOf = (tag: string): Sheet =>
      atlases.map(sheet).find(({ tags }) => tags.some(({ name }) => name === tag)) ?? scenery.sheetOf(tag);
    const tiles = new TilePictures(dressing.map, ({ source }) => image(source));
    return {
      rows: level.rows,
      dressing,
      scenery,
      actors: { image, sheetOf },
      tiles,
      things: thingSprites(level, sheetOf),
    };
  };
}
