// The shop's pictures: an icon of each item, and a strip of eight frames of it being worn.
import { defineImages, hash, Raster } from '@lostgame/pipeline/art';
import { movement } from '../actors/hero/movement';
import { HELMET, heroPart } from '../actors/hero/parts';
import { HERO_PIVOT } from '../actors/hero/rig';
import { HELMET as PORTRAIT_HELMET } from '../actors/hud/portraits';
import { INK } from '../actors/kit/colours';
import { pip } from '../actors/objects/pip';
import { HELMET_NAMES, helmetParts } from './helmets';
import { trails } from './trails';

const FRAMES = 8;
const ICON = 36;

function strip(width: number, height: number, draw: (frame: Raster, index: number) => void): Raster {
  const whole = new Raster(width * FRAMES, height);
  for (let index = 0; index < FRAMES; index++) {
    const frame = new Raster(width, height);
    draw(frame, index);
    whole.blit(frame, index * width);
  }
  return whole;
}

function helmetPictures(
  name: string,
  { worn: helmet, portrait }: { worn: Raster; portrait: Raster },
): [string, Raster][] {
  const { frames } = movement(helmet)['hero/run'];
  const icon = new Raster(ICON, ICON).blit(portrait, (ICON - portrait.width) >> 1, 13).outline(INK);
  const worn = strip(56, 40, (frame, index) => frame.blit(frames[index], 26 - HERO_PIVOT[0], 39 - HERO_PIVOT[1]));
  return [
    [`shop-icon-${name}`, icon],
    [`shop-worn-${name}`, worn],
  ];
}

function trailPictures(name: string, pieces: readonly Raster[]): [string, Raster][] {
  const { frames } = pip()['pip/fly'];
  const icon = new Raster(ICON, ICON)
    .blit(pieces[4], 2, 20)
    .blit(pieces[3], 14, 20)
    .blit(pieces[2], 9, 5)
    .blit(pieces[0], 23, 10);
  const worn = strip(80, 40, (frame, index) => {
    for (let piece = 0; piece < 5; piece++) {
      const age = (piece / 5 + index / FRAMES) % 1;
      const y = 15 + Math.round((hash(piece, 3) - 0.5) * (6 + age * 22));
      frame.blit(pieces[Math.floor(age * pieces.length)], Math.round(50 - age * 52), y);
    }
    frame.blit(frames[index % frames.length], 44, 0);
  });
  return [
    [`shop-icon-${name}`, icon],
    [`shop-worn-${name}`, worn],
  ];
}

/** As the game's own square particles look. */
function dust(): Raster[] {
  const colours = [0xffffff, 0xffffff, 0xe8dcff, 0xe8dcff, 0xc0acfc, 0x8c74dc];
  return colours.map((colour, age) => new Raster(11, 11).rect(4, 4, 3 - (age >> 1), 3 - (age >> 1), colour));
}

export default defineImages(() =>
  Object.fromEntries([
    ...helmetPictures('miner', { worn: heroPart(HELMET), portrait: heroPart(PORTRAIT_HELMET) }),
    ...HELMET_NAMES.flatMap((name) => helmetPictures(name, helmetParts(name))),
    ...Object.entries({ dust: dust(), ...trails() }).flatMap(([name, pieces]) => trailPictures(name, pieces)),
  ]),
);
