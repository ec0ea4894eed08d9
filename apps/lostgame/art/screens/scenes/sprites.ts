// The small moving parts that several backdrops share.
import type { Raster } from '@lostgame/pipeline/art';
import { stones } from '../paint/ground';
import { dab, glow, model, rimLight } from '../paint/ink';
import { chance } from '../paint/noise';
import { BRASS, CRYSTAL, FIRE, ICE, LAMPLIGHT, type Ramp } from '../paint/palette';
import { picture } from '../paint/picture';
import { polygon } from '../paint/shapes';
import { sparkle } from '../paint/sky';
import { formation, sun } from '../props/emblems';
import { cable, lift } from '../props/lift';
import { miner } from '../props/miner';
import { wheelShape } from '../props/timberwork';

function specks(image: Raster, colours: Ramp, count: number): void {
  for (let i = 0; i < count; i++) {
    const x = 3 + chance(i, count) * (image.width - 6);
    const y = 3 + chance(i, count + 1) * (image.height - 6);
    if (i % 4 === 0) sparkle(image, x, y, 1, colours[i % colours.length]);
    else dab(image, x, y, colours[i % colours.length]);
  }
}

function comet(image: Raster): void {
  for (let i = 0; i < 44; i++) dab(image, 2 + i, 22 - i / 2, i < 8 ? 0xffffff : ICE[6], Math.ceil((44 - i) / 9) / 5);
}

function rocks(image: Raster): void {
  for (const outline of ['34,12 56,10 60,20 48,38 38,26', '6,40 20,38 20,48 12,54', '68,50 80,50 76,62']) {
    stones(image, polygon(outline), { level: 3.6, size: 7 });
  }
  rimLight(image, 1, -1, FIRE[3], 0.6);
}

export function sprites(): Record<string, Raster> {
  return {
    ...picture('fx-twinkle', (image, phase) => {
      const reach = [0, 1, 2, 4, 5, 3, 2, 1][Math.round(phase * 12)];
      if (reach) sparkle(image, 5, 5, reach, 0xfff3d6);
    }),
    ...picture('fx-halo', (image) => glow(image, 36, 36, 36, LAMPLIGHT, 0.36)),
    ...picture('fx-motes', (image) => specks(image, FIRE.slice(4), 11)),
    ...picture('fx-embers', (image) => specks(image, FIRE.slice(2, 5), 18)),
    ...picture('fx-snow', (image) => specks(image, ICE.slice(4, 7), 20)),
    ...picture('fx-comet', comet),
    ...picture('fx-sun', (image, phase) => sun(image, 52, 52, 29, phase)),
    ...picture('fx-small-sun', (image, phase) => {
      glow(image, 24, 24, 24, FIRE[3], 0.8);
      sun(image, 24, 24, 10, phase);
    }),
    ...picture('fx-formation', (image) => {
      glow(image, 36, 36, 36, CRYSTAL[4], 0.7);
      formation(image, 36, 36, 12);
    }),
    ...picture('fx-wheel', (image, phase) => model(image, wheelShape(15, 15, 13.5, phase), BRASS, { level: 3.4 })),
    ...picture('fx-rocks', rocks),
    ...picture('fx-miner', (image, phase) => image.blit(miner(phase))),
    ...picture('fx-lift', lift),
    ...picture('fx-cable', cable),
  };
}
