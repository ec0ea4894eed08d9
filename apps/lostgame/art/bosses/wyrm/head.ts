// The Wyrm's head, facing right, in layers that share one canvas: mane, face, horn and whisker.
import type { Raster } from '@lostgame/pipeline/art';
import { drawn, model, paint, trace } from '../../screens/paint/ink';
import { ICE, INK } from '../../screens/paint/palette';
import { around, bar, curve, disc, oval, type Point, points, polygon, stroke } from '../../screens/paint/shapes';
import { AURORA, plume } from '../../screens/story/wyrm';

export const HEAD = { width: 116, height: 96, pivot: [62, 48] as Point };
const HINGE: Point = [50, 58];
const EYE: Point = [64, 45];
const GULLET = 0x3a1c50;
const TONGUE = 0xc86c94;
const SKIN = { bevel: 5, relief: 1.7, blend: 0.4 };

export interface Face {
  readonly eye: 'cross' | 'narrow' | 'shut' | 'wince' | 'wide' | 'dizzy' | 'sad' | 'glad';
  /** Radians that her jaw hangs, the radius of a puffed cheek, and pixels or radians that her pupil moves. */
  readonly jaw?: number;
  readonly cheek?: number;
  readonly look?: number;
}

function layer(draw: (image: Raster) => void): Raster {
  return drawn(HEAD.width, HEAD.height, draw);
}

function onJaw(outline: string, angle: number): Point[] {
  return points(outline).map(([x, y]) => {
    const [dx, dy] = [x - HINGE[0], y - HINGE[1]];
    return around(...HINGE, Math.hypot(dx, dy), Math.atan2(dy, dx) + angle);
  });
}

function drawEye(image: Raster, { eye, look = 0 }: Face): void {
  const [x, y] = EYE;
  const line = (path: string, radius = 1): void => paint(image, stroke(curve(path), radius), ICE[1]);
  if (eye === 'shut') {
    line('57,44 61,48 67,48 71,45');
    for (const lash of [59, 63, 67]) paint(image, bar([lash, 48], [lash - 1, 51], 0.5), ICE[1]);
  } else if (eye === 'glad') {
    line('57,47 61,42 67,42 71,47');
    paint(image, oval(61, 52, 4, 1.6), 0xf0a8c0);
  } else if (eye === 'wince') {
    paint(image, stroke(points('57,40 70,46 58,50'), 1.2), ICE[1]);
  } else if (eye === 'wide' || eye === 'dizzy') {
    model(image, disc(x, y - 1, 7), AURORA, { level: eye === 'wide' ? 5 : 4.4, relief: 0 });
    const spiral = Array.from({ length: 30 }, (_, step) => around(x, y - 1, step / 5, step * 0.42 + look));
    if (eye === 'dizzy') trace(image, spiral, INK);
    else paint(image, disc(x + 2, y - 1 + look, 1.6), INK);
  } else {
    const outline = {
      cross: '72,48 56,39 56,47 63,51',
      narrow: '72,48 56,43 57,47 63,49',
      sad: '70,42 56,47 60,51 69,49',
    };
    model(image, polygon(outline[eye]), AURORA, { level: 4.4, relief: 0 });
    paint(image, oval(x - 0.5 + look, y + 1.5, 1.2, eye === 'narrow' ? 2 : 3.4), INK);
    if (eye === 'cross') paint(image, disc(x - 5, y - 1, 1), ICE[7]);
    const [from, to] = points({ cross: '74,47 54,36', narrow: '74,47 54,41', sad: '71,39 54,45' }[eye]);
    paint(image, bar(from, to, 1.3), ICE[2]);
  }
}

export function face(look: Face): Raster {
  const { jaw = 0, cheek = 0 } = look;
  return layer((image) => {
    const farHorn = stroke(curve('56,38 51,24 40,13'), (t) => 3.2 - t * 2.7);
    model(image, farHorn, ICE, { level: 4.4 });
    if (jaw > 0.1) {
      paint(image, polygon([[50, 54], [88, 57], ...onJaw('84,60 52,63', jaw)]), GULLET);
      paint(image, stroke(curve(onJaw('58,59 70,57.5 82,59', jaw)), 1.8), TONGUE);
      for (const x of [80, 90]) model(image, polygon(onJaw(`${x},61 ${x + 5},61 ${x + 3},55`, jaw)), ICE, { level: 7 });
    }
    model(image, polygon(onJaw('48,58 74,59 98,60 95,66 70,70 45,67', jaw)), ICE, { ...SKIN, level: 4 });
    for (const x of [58, 65])
      model(image, polygon(onJaw(`${x},68 ${x + 6},68 ${x - 4},76`, jaw)), AURORA, { level: 3.4 });
    model(image, polygon('103,52 99,44 90,45 77,41 69,32 52,30 39,38 35,53 43,65 58,59 77,58 100,58'), ICE, {
      ...SKIN,
      level: 5.2,
      grain: (x, y) => (x < 54 && (x + Math.abs((y % 8) - 4)) % 7 === 0 ? -1.4 : 0),
    });
    for (const x of jaw > 0.1 ? [74, 83, 92] : [88])
      model(image, polygon(`${x},58 ${x + 5},58 ${x + 3},65`), ICE, { level: 7, relief: 0 });
    paint(image, polygon('90,46 77,42 69,34 59,32 71,40 79,47'), ICE[7]);
    paint(image, bar([97, 49], [93, 50], cheek > 0 ? 1.7 : 1), ICE[1]);
    if (cheek > 0) model(image, oval(62, 59, cheek * 1.25, cheek), ICE, { ...SKIN, level: 5.6, line: ICE[2] });
    if (look.eye === 'glad') trace(image, curve('64,58 57,57 53,53'), ICE[1]);
    drawEye(image, look);
  });
}

export function mane(phase: number): Raster {
  return layer((image) => {
    for (const degrees of [238, 214, 190, 164, 138]) plume(image, [46, 50], degrees, 42, phase);
  });
}

export function whisker(phase: number): Raster {
  const sway = (lag: number): number => Math.sin((phase - lag) * 2 * Math.PI) * 8 * lag;
  const path = `92,54 84,${67 + sway(0.15)} 68,${80 + sway(0.35)} 50,${84 + sway(0.6)}`;
  return layer((image) => paint(image, stroke(curve(path), 0.7), AURORA[4]));
}

/** With the cracks of `damage` lost phases. The second costs her the horn's tip. */
export function horn(damage: number): Raster {
  return layer((image) => {
    const path = curve('49,36 38,24 21,17');
    const kept = damage < 2 ? path : path.slice(0, 6);
    const shape = stroke(kept, (t) => 4 - t * (damage < 2 ? 3.5 : 1.4));
    model(image, shape, ICE, { level: 6, bevel: 3 });
    const cracks = ['84,44 82,49 85,52 82,57', '45,43 49,48 46,53 50,58', '62,31 60,35 63,37'];
    for (const crack of cracks.slice(0, [0, 1, 3][damage])) {
      trace(image, points(crack), ICE[1]);
      const lit = points(crack).map(([x, y]): Point => [x + 1, y]);
      trace(image, lit, ICE[7]);
    }
  });
}
