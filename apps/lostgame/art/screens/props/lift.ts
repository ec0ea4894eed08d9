import type { Raster } from '@lostgame/pipeline/art';
import { model, paint, trace } from '../paint/ink';
import { BRASS, STEEL } from '../paint/palette';
import { box, disc, oval, polygon, rim, within } from '../paint/shapes';
import { type MinerPose, miner } from './miner';
import { beam, lantern, rivet } from './timberwork';

/** The lift cage in a 104x150 picture, with the miner inside. */
export function lift(image: Raster, phase: number, pose: MinerPose = 'cheering'): void {
  for (let x = 22; x < 90; x += 12) paint(image, box(x, 32, 2, 100), STEEL[1]);
  for (let x = 10; x < 90; x += 12) {
    trace(
      image,
      [
        [x, 104],
        [x + 12, 130],
      ],
      STEEL[2],
    );
    trace(
      image,
      [
        [x + 12, 104],
        [x, 130],
      ],
      STEEL[2],
    );
  }
  paint(image, box(10, 103, 84, 2), STEEL[2]);
  model(image, rim(disc(52, 7, 6), 2.4), STEEL, { level: 3.4 });
  model(image, within(oval(52, 33, 43, 22), box(0, 0, 104, 31)), BRASS, {
    level: 2.8,
    bevel: 9,
    light: [0.6, -1],
    blend: 0.5,
    grain: (x, y) => (Math.abs(((Math.abs(x - 51.5) / (y + 6)) * 36 + 7) % 14) < 1.2 ? -1.2 : 0),
  });
  for (const x of [8, 92]) model(image, box(x, 32, 4, 100), BRASS, { level: 3.2, light: [1, 0], relief: 2 });
  image.blit(miner(phase, pose), -4, 33);
  model(image, box(4, 29, 96, 5, 1), BRASS, { level: 3.6, relief: 2 });
  model(image, polygon('16,138 88,138 70,147 34,147'), STEEL, { level: 1.6 });
  beam(image, [3, 135], [101, 135], 8, 3.6);
  for (let x = 9; x < 100; x += 14) for (const y of [30, 134]) rivet(image, x, y);
  lantern(image, 24, 48, 0.8);
}

export function cable(image: Raster): void {
  paint(image, box(0, 0, 4, image.height), (x, y) => (x === 0 || x === 3 ? STEEL[0] : STEEL[(x + y) % 4 < 2 ? 4 : 2]));
}
