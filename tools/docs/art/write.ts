// Makes the files of gallery/public. Run it with `pnpm art` after changing anything in this folder.
import { writeFileSync } from 'node:fs';
import { encodePng, Raster } from '@lostgame/pipeline/art';
import { ldtkProject, overheadMap, SQUARES, sideMap } from './maps';
import * as plans from './plans';
import { BALLOON, PROPS, SLIME } from './props';
import { DIAMONDS, GARDEN, HEXAGONS } from './tiles';

function write(name: string, contents: string | Uint8Array): void {
  writeFileSync(new URL(`../gallery/public/${name}`, import.meta.url), contents);
}

/** Writes pictures side by side, and gives where each lies. */
function writeRow(name: string, pictures: readonly Raster[]): object[] {
  const width = pictures.reduce((sum, picture) => sum + picture.width, 0);
  const image = new Raster(width, Math.max(...pictures.map(({ height }) => height)));
  let x = 0;
  const places = pictures.map((picture) => {
    image.blit(picture, x, 0);
    x += picture.width;
    return { x: x - picture.width, y: 0, w: picture.width, h: picture.height };
  });
  write(name, encodePng(image));
  return places;
}

/** Half a second of a struck bar on the C above middle C, as 16-bit mono WAV. */
function chime(): Uint8Array {
  const rate = 22_050;
  const samples = Int16Array.from({ length: rate / 2 }, (_, index) => {
    const seconds = index / rate;
    const partial = (ratio: number, decay: number): number =>
      Math.sin(2 * Math.PI * 523.25 * ratio * seconds) * Math.exp(-decay * seconds);
    return 9000 * Math.min(1, seconds / 0.003) * (partial(1, 11) + 0.3 * partial(4, 30));
  });
  const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 0x1_0001, rate, rate * 2, 0x10_0002);
  const parts = ['RIFF', words(36 + samples.byteLength), 'WAVEfmt ', format, 'data', words(samples.byteLength)];
  return Buffer.concat([...parts.map((part) => Buffer.from(part)), Buffer.from(samples.buffer)]);
}

const places = writeRow('props.png', Object.values(PROPS));
const frames = Object.fromEntries(Object.keys(PROPS).map((name, index) => [`${name}.png`, { frame: places[index] }]));
write('props.json', JSON.stringify({ frames, meta: { image: 'props.png' } }));
writeRow('slime.png', SLIME);
write('balloon.png', encodePng(BALLOON));
write('chime.wav', chime());

for (const [name, tiles] of Object.entries({ garden: GARDEN, hexagons: HEXAGONS, diamonds: DIAMONDS })) {
  writeRow(
    `${name}.png`,
    tiles.map(([, , picture]) => picture),
  );
}
for (const [name, plan] of Object.entries({ yard: plans.YARD, garden: plans.GARDEN, park: plans.PARK })) {
  write(`${name}.tmx`, overheadMap(plan, SQUARES, 'garden.png', GARDEN));
}
const hexagonal =
  'orientation="hexagonal" tilewidth="32" tileheight="28" hexsidelength="14" staggeraxis="y" staggerindex="odd"';
write('hexagons.tmx', overheadMap(plans.HEX_ISLAND, hexagonal, 'hexagons.png', HEXAGONS));
const isometric = 'orientation="isometric" tilewidth="32" tileheight="16"';
write('isometric.tmx', overheadMap(plans.ISO_ISLAND, isometric, 'diamonds.png', DIAMONDS));
write('meadow.tmx', sideMap(plans.MEADOW));
write('hills.tmx', sideMap(plans.HILLS));
write('cave.ldtk', ldtkProject(plans.CAVE));
