// The Wyrm's body: mirrors in eight-sided frames, strung on a spine, with fins of aurora. She swims to the right.
import { type Raster, ramp } from '@lostgame/pipeline/art';
import { drawn, model, paint, tone, trace } from '../../screens/paint/ink';
import { ICE, INK, STEEL } from '../../screens/paint/palette';
import { around, bar, disc, type Point, polygon, starShape, stroke } from '../../screens/paint/shapes';
import { AURORA, plume } from '../../screens/story/wyrm';

const SIZE = 36;
const MIDDLE = SIZE / 2;
/** The light inside her, which shows through a crack. */
export const GLEAM = ramp('6b3430 c48f24 ffdc55 fff2a8 ffffff');

export type Glass = 'whole' | 'cracked' | 'broken' | 'rung';

function cracks(radius: number): Point[][] {
  return [0.2, 1.9, 2.7, 4.5].map((angle, index) => [
    [MIDDLE, MIDDLE],
    around(MIDDLE, MIDDLE, radius * 0.5, angle + (index % 2 ? 0.5 : -0.45)),
    around(MIDDLE, MIDDLE, radius, angle),
  ]);
}

/** A gleam crosses it, or its cracks throb, as `phase` runs from 0 to 1. */
export function mirror(glass: Glass, radius: number, phase: number): Raster {
  return drawn(SIZE, SIZE, (image) => {
    const corners = Array.from({ length: 8 }, (_, i) => around(MIDDLE, MIDDLE, radius + 1, ((i + 0.5) * Math.PI) / 4));
    const isLit = glass === 'cracked';
    model(image, polygon(corners), isLit ? GLEAM : glass === 'rung' ? AURORA : ICE, {
      level: isLit ? 2 : 4,
      bevel: 3,
      relief: isLit ? 1.4 : 2.2,
    });
    paint(image, disc(MIDDLE, MIDDLE, radius - 2.5), isLit ? GLEAM[0] : ICE[1]);
    const pane = radius - 3.5;
    paint(image, disc(MIDDLE, MIDDLE, pane), (x, y) => {
      const [across, down] = [x + y - SIZE + radius * (1.1 - phase * 2.6), y - MIDDLE];
      if (glass === 'broken' || glass === 'cracked') return tone(ICE, 1.8 - down / 10, x, y, 0.5);
      if (Math.abs(across) < 2.5 || Math.abs(across - 5) < 0.8) return STEEL[6];
      if (glass === 'rung') return tone(AURORA, 4.6 - down / 12, x, y, 0.5);
      return down > radius * 0.25 + Math.sin(x / 3) ? AURORA[2] : tone(STEEL, 4.2 - down / 9, x, y, 0.5);
    });
    if (glass === 'cracked') {
      const throb = 0.5 + 0.5 * Math.sin(phase * 2 * Math.PI);
      for (const crack of cracks(pane)) paint(image, stroke(crack, 0.9 + 0.4 * throb), GLEAM[2]);
      for (const crack of cracks(pane)) trace(image, crack, GLEAM[4]);
      paint(image, starShape(MIDDLE, MIDDLE, 4 + 3 * throb, 2), GLEAM[4]);
    }
    if (glass !== 'broken') return;
    for (const angle of [0.4, 1.9, 3.3, 4.2, 5.4]) {
      const [from, to] = [-0.4, 0.4].map((side) => around(MIDDLE, MIDDLE, pane, angle + side));
      paint(image, polygon([from, to, around(MIDDLE, MIDDLE, pane * 0.4, angle + 0.3)]), STEEL[angle > 3 ? 5 : 3]);
    }
  });
}

/** Behind each mirror, swept back. */
export function crest(phase: number): Raster {
  return drawn(64, 64, (image) => {
    for (const degrees of [108, 136, 224, 252]) plume(image, [36, 32], degrees, degrees % 144 === 108 ? 27 : 31, phase);
  });
}

/** Its root is the middle of the picture. */
export function fin(phase: number): Raster {
  return drawn(96, 72, (image) => {
    for (const degrees of [146, 214, 180]) plume(image, [48, 36], degrees, degrees === 180 ? 46 : 38, phase);
  });
}

export function vertebra(): Raster {
  return drawn(22, 22, (image) => {
    model(image, disc(11, 11, 8.5), ICE, { level: 3.6, bevel: 4, relief: 1.8, line: INK });
    paint(image, bar([8, 8], [12, 7], 0.8), ICE[6]);
  });
}
