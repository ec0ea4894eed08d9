// Draws a dressed level in Node, from the built files and in the same order and light as the game's view.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAseprite, type Sheet, type TileLayer } from '@lostgame/engine';
import { Raster } from '@lostgame/pipeline/art';
import { PNG } from 'pngjs';
import type { ThemeNumber } from '../rules/level/level';
import { VIEW } from '../view/scenery/backdrops';
import { wrap } from '../view/scenery/chance';
import type { Plane, Spot } from '../view/scenery/decoration';
import type { Dressing } from '../view/scenery/dress-level';
import { hazeScale, moteField, spriteScreenX, spriteScreenY } from '../view/scenery/motion';
import { TILE } from '../view/scenery/terrain-grid';
import { atlasFile, imageFiles } from '../view/scenery/theme-files';

/** An atlas and its picture. */
export interface PaintedAtlas {
  readonly sheet: Sheet;
  readonly image: Raster;
}

/** A stage's built files. */
export interface ThemePictures {
  readonly atlas: PaintedAtlas;
  readonly images: ReadonlyMap<string, Raster>;
}

export interface PaintOptions {
  /** The top left corner of one camera view. Without it, the whole level is painted. */
  readonly camera?: Spot;
  /** Leaves out the false walls. */
  readonly showSecrets?: boolean;
  /** Draws the actors and props; `corner` is the point of the world at the picture's top left. */
  readonly drawActors?: (picture: Raster, corner: Spot) => void;
}

/** All levels of a stage have the same tilesets. */
const cutSets = new WeakMap<ThemePictures, Raster[]>();

function readPng(path: string): Raster {
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  const picture = new Raster(width, height);
  picture.data.set(data);
  return picture;
}

/** Reads an atlas from the folder of built art. */
export function readAtlas(folder: string, file: string): PaintedAtlas {
  const sheet = readAseprite(readFileSync(join(folder, file)), file);
  return { sheet, image: readPng(join(folder, sheet.image)) };
}

/** Reads a stage's files from the folder of built art. */
export function readThemePictures(folder: string, stage: ThemeNumber): ThemePictures {
  const images = new Map(imageFiles(stage).map((file) => [file, readPng(join(folder, file))]));
  return { atlas: readAtlas(folder, atlasFile(stage)), images };
}

/** Draws a frame of an atlas with its pivot on (x, y). */
export function paintSprite(
  picture: Raster,
  { sheet, image }: PaintedAtlas,
  {
    tag,
    x,
    y,
    phase = 0,
    flipX = false,
    quarterTurns = 0,
  }: Spot & { tag: string; phase?: number; flipX?: boolean; quarterTurns?: number },
): void {
  const frame = sheet.frame(tag, phase);
  let part = image.crop(frame.x, frame.y, frame.width, frame.height);
  let [left, top] = [frame.offsetX, frame.offsetY];
  if (flipX) [part, left] = [part.flipX(), -left - part.width];
  for (let turn = 0; turn < quarterTurns; turn++) [part, left, top] = [part.rotate(1), -top - part.height, left];
  picture.blit(part, Math.round(x + left), Math.round(y + top));
}

/** Paints a whole level, or one view of it. */
export function paintLevel(dressing: Dressing, pictures: ThemePictures, options: PaintOptions = {}): Raster {
  const corner = options.camera ?? { x: 0, y: 0 };
  const { width, height } = options.camera
    ? VIEW
    : { width: dressing.map.width * TILE, height: dressing.map.height * TILE };
  const decorate = (target: Raster, plane: Plane): void => {
    for (const decoration of dressing.decorations) {
      const [x, y] = [decoration.x - corner.x, decoration.y - corner.y];
      const inSight = x > -100 && y > -100 && x < width + 100 && y < height + 100;
      if (decoration.plane === plane && inSight) paintSprite(target, pictures.atlas, { ...decoration, x, y });
    }
  };

  const lit = new Raster(width, height);
  const tiles = cutSets.get(pictures) ?? cutTiles(dressing, pictures);
  cutSets.set(pictures, tiles);
  for (const layer of dressing.walls) paintTiles(lit, layer, tiles, corner);
  decorate(lit, 'back');
  for (const layer of dressing.ground) paintTiles(lit, layer, tiles, corner);
  decorate(lit, 'surface');
  options.drawActors?.(lit, corner);
  for (const { cover } of options.showSecrets ? [] : dressing.secrets) {
    for (const layer of cover) paintTiles(lit, layer, tiles, corner);
  }
  applyLight(lit, dressing, corner);

  const lowestView = { x: 0, y: Math.max(0, height - VIEW.height) };
  // A whole level has no one camera, so its backdrop is one very wide view, enlarged to its height.
  const zoom = Math.max(1, height / VIEW.height);
  const scenery = paintBackdrops(dressing, pictures, options.camera ?? lowestView, Math.ceil(width / zoom));
  const picture = new Raster(width, height).fill((x, y) => scenery.get(x / zoom, y / zoom));
  decorate(picture.blit(lit), 'glow');
  paintAir(picture, dressing, pictures.atlas, corner);
  return picture;
}

function imageOf({ images }: ThemePictures, source = ''): Raster {
  const image = images.get(source);
  if (!image) throw new Error(`The stage's art has no ${source}. Was it read for another stage?`);
  return image;
}

/** Every tile's picture, by global id. */
function cutTiles({ map }: Dressing, pictures: ThemePictures): Raster[] {
  const tiles: Raster[] = [];
  for (const { firstGid, tileCount, columns, tileWidth: size, image } of map.tilesets) {
    const sheet = imageOf(pictures, image?.source);
    for (let index = 0; index < tileCount; index++) {
      tiles[firstGid + index] = sheet.crop((index % columns) * size, Math.floor(index / columns) * size, size, size);
    }
  }
  return tiles;
}

function paintTiles(picture: Raster, layer: TileLayer, tiles: readonly Raster[], corner: Spot): void {
  for (const chunk of layer.chunks) {
    chunk.cells.forEach((gid, index) => {
      if (gid === 0) return;
      const tile = tiles[gid];
      const x = (chunk.x + (index % chunk.width) + 0.5) * TILE - tile.width / 2 - corner.x;
      const y = (chunk.y + Math.floor(index / chunk.width) + 0.5) * TILE - tile.height / 2 - corner.y;
      if (x > -tile.width && y > -tile.height && x < picture.width && y < picture.height) picture.blit(tile, x, y);
    });
  }
}

function paintBackdrops({ backdrops }: Dressing, pictures: ThemePictures, camera: Spot, width: number): Raster {
  const sky = imageOf(pictures, backdrops[0].source);
  const mirrored = (x: number): number => sky.width - 0.5 - Math.abs((x % (sky.width * 2)) - sky.width + 0.5);
  const picture = new Raster(width, VIEW.height).fill((x, y) => sky.get(mirrored(x), y));
  for (const backdrop of backdrops) {
    const image = imageOf(pictures, backdrop.source);
    const x = Math.round(backdrop.x - camera.x * backdrop.parallaxX);
    const y = Math.round(backdrop.y - camera.y * backdrop.parallaxY);
    if (!backdrop.repeats) picture.blit(image, x, y);
    else
      for (let left = wrap(x, image.width) - image.width; left < width; left += image.width)
        picture.blit(image, left, y);
    for (const sprite of backdrop.sprites) {
      const at = { x: spriteScreenX(backdrop, sprite, camera.x, 0), y: spriteScreenY(backdrop, sprite, camera.y, 0) };
      paintSprite(picture, pictures.atlas, { ...sprite, ...at });
    }
  }
  return picture;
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
    data[byte] = Math.min(255, data[byte] * Math.min(2, factor));
  });
}

function paintAir(picture: Raster, { lights, look }: Dressing, { sheet, image }: PaintedAtlas, corner: Spot): void {
  const add = (x: number, y: number, colour: number, amount: number): number =>
    [0, 1, 2].reduce(
      (sum, index) =>
        (sum << 8) | (Math.min(1, channel(picture.get(x, y), index) + channel(colour, index) * amount) * 255),
      0,
    );
  const haze = sheet.frame('haze');
  for (const light of lights) {
    const scale = hazeScale(light);
    const [left, top] = [light.x - corner.x + haze.offsetX * scale, light.y - corner.y + haze.offsetY * scale].map(
      Math.floor,
    );
    picture.rect(left, top, haze.width * scale, haze.height * scale, (x, y) =>
      add(
        x,
        y,
        light.colour,
        (image.alpha(haze.x + (x - left) / scale, haze.y + (y - top) / scale) / 255) * light.haze,
      ),
    );
  }
  if (picture.width > VIEW.width) return;
  const drawMotes = moteField(look.motes, (x, y, size, colour, alpha) => {
    picture.rect(x - corner.x, y - corner.y, size, size, (column, row) => add(column, row, colour, alpha));
  });
  drawMotes(corner.x, corner.y, 0);
}
