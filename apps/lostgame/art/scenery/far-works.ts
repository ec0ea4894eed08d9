// The rest of the mine, seen in silhouette.
import { type Colour, fractalNoise, hash, Raster } from '@lostgame/pipeline/art';
import type { Tones } from './landforms';

const WINDOW = 0xd8a860;

/** A lattice tower with a back stay, from its axle at (x, y) down to `foot`. */
export function headframe(picture: Raster, tones: Tones, x: number, y: number, foot: number, bay: number): void {
  const spread = (row: number): number => bay * 0.35 + (row - y) * 0.11;
  const beam = (fromX: number, fromY: number, toX: number, toY: number): void => {
    picture.line(fromX, fromY, toX, toY, tones.lit).line(fromX + 1, fromY, toX + 1, toY, tones.dark);
    if (bay > 10) picture.line(fromX + 2, fromY, toX + 2, toY, tones.dark);
  };
  for (let row = y + bay; row < foot; row += bay) {
    const next = Math.min(foot, row + bay);
    picture.line(x - spread(row), row, x + spread(row), row, tones.dark);
    picture.line(x - spread(row), row, x + spread(next), next, tones.dark);
    picture.line(x + spread(row), row, x - spread(next), next, tones.dark);
  }
  for (const side of [-1, 1]) beam(x + side * spread(y) - 1, y, x + side * spread(foot) - 1, foot);
  const stay = x + (foot - y) * 0.5;
  beam(x, y + 2, stay, foot);
  picture.line(x + bay * 0.8, y - bay * 0.5, stay + bay * 0.6, foot - bay * 0.5, tones.dark);
  picture
    .rect(x - bay, y + bay, bay * 2 + 1, 2, tones.dark)
    .rect(x - bay, y + bay - 4, bay * 2 + 1, 4, (column, row) =>
      row === y + bay - 4 || column % 3 === 0 ? tones.dark : undefined,
    );
  hut(picture, tones, Math.round(stay), foot, Math.round(bay * 0.8));
  trestle(
    picture,
    tones,
    Math.round(x - bay * 1.6),
    Math.round(x - bay * 1.6) + bay * (bay > 10 ? 6 : 7),
    foot + 1,
    bay,
  );
}

export function hut(picture: Raster, tones: Tones, x: number, foot: number, size: number): void {
  const eaves = foot - size;
  picture.rect(x - size, eaves, size * 2, size + 2, (column) => (column < x - size + 2 ? tones.body : tones.dark));
  picture.rect(x + size / 2, eaves - size, 2, size, tones.dark);
  picture.polygon(
    [
      [x - size - 2, eaves + 1],
      [x - size / 2, eaves - size * 0.7],
      [x + size / 2, eaves - size * 0.7],
      [x + size + 2, eaves + 1],
    ],
    tones.body,
  );
  picture.rect(x - size / 2, eaves - size * 0.7, size, 1, tones.edge);
  for (const side of [-0.5, 0.3])
    picture.rect(x + size * side, eaves + size * 0.35, size > 8 ? 2 : 1, size > 8 ? 3 : 2, WINDOW);
}

/** A railway on tall legs. */
export function trestle(picture: Raster, tones: Tones, left: number, right: number, deck: number, bay: number): void {
  for (let x = left; x < right; x += bay) {
    picture.rect(x, deck, bay > 12 ? 2 : 1, picture.height, tones.dark);
    const arch = Math.sin(((x - left) / (right - left)) * Math.PI);
    for (let y = deck; y < deck + bay * (4 - arch * 3); y += bay) {
      picture.line(x, y, x + bay, y + bay, tones.dark).line(x + bay, y, x, y + bay, tones.dark);
      picture.rect(x, y + bay, bay, 1, tones.dark);
    }
    if (hash(x, deck) < 0.3) picture.rect(x, deck - 6, 1, 6, tones.dark).set(x + 1, deck - 6, WINDOW);
  }
  picture.rect(left, deck - 1, right - left, 2, tones.dark).rect(right, deck - 1, 1, picture.height, tones.dark);
}

/** A sagging cable with tubs or lamps on it. */
export function cableway(
  picture: Raster,
  tones: Tones,
  left: number,
  leftY: number,
  right: number,
  rightY: number,
): void {
  for (let x = left; x < right; x++) {
    const y = sagAt((x - left) / (right - left), right - left, leftY, rightY);
    picture.set(x, y, tones.dark);
    if ((x - left) % 58 === 40)
      picture.rect(x, y, 1, 6, tones.dark).polygon(
        [
          [x - 4, y + 6],
          [x + 5, y + 6],
          [x + 3, y + 12],
          [x - 2, y + 12],
        ],
        tones.dark,
      );
    else if ((x - left) % 58 === 11) picture.rect(x, y + 1, 1, 2, WINDOW);
  }
}

export function pine(picture: Raster, body: Colour, snow: Colour, x: number, foot: number, height: number): void {
  const tiers = Math.max(2, Math.round(height / 9));
  for (let tier = tiers - 1; tier >= 0; tier--) {
    const top = Math.round(foot - height + (tier * height * 0.8) / tiers - (tier ? 3 : 0));
    const depth = Math.round(foot - height + ((tier + 1) * height) / tiers) - top;
    const half = ((tier + 1.4) / tiers) * height * 0.22;
    picture.rect(x - half, top, half * 2 + 2, depth + 2, (column, row) => {
      const [across, down] = [(column - x) / half, (row - top + 0.5) / depth];
      const fringe = hash(column, top) * 0.25;
      if (Math.abs(across) > down || down > 0.85 + fringe) return undefined;
      return down < 0.68 + fringe - across * 0.22 && (across < 0.25 || Math.abs(across) > down - 0.2) ? snow : body;
    });
  }
}

/** One sixth of a turn of a six-spoked wheel. */
export function wheelFrames(tones: Tones, radius: number): Raster[] {
  const middle = radius + 1.5;
  return Array.from({ length: 8 }, (_, frame) => {
    const wheel = new Raster(radius * 2 + 3, radius * 2 + 3);
    for (let spoke = 0; spoke < 6; spoke++) {
      const angle = ((spoke + frame / 8) / 6) * Math.PI * 2;
      wheel.line(
        middle,
        middle,
        middle + Math.cos(angle) * (radius - 1),
        middle + Math.sin(angle) * (radius - 1),
        tones.dark,
      );
    }
    wheel.ellipse(middle, middle, radius + 0.5, radius + 0.5, (x, y) => {
      const out = Math.hypot(x + 0.5 - middle, y + 0.5 - middle);
      if (out > radius - 0.6 && x + y < radius * 1.6) return tones.lit;
      return out > radius - 1.8 || out < 2.4 ? tones.dark : undefined;
    });
    return wheel;
  });
}

/** Stone arches that carry a channel of lava. */
export function aqueduct(picture: Raster, tones: Tones, left: number, right: number, deck: number, bay: number): void {
  const span = bay * 2.5;
  picture.rect(left, deck, right - left, picture.height, (x, y) => {
    if (y === deck) return hash(x >> 2, deck) < 0.6 ? tones.accent : tones.accentShade;
    const out = Math.hypot(((x - left) % span) - span / 2, Math.max(0, deck + span * 0.65 - y)) - span * 0.38;
    if (out < 0) return undefined;
    return out < 1 || y === deck + 3 ? tones.lit : tones.dark;
  });
}

/** One of the chains that hold the Core together. */
export function greatChain(
  picture: Raster,
  tones: Tones,
  left: number,
  leftY: number,
  right: number,
  rightY: number,
): void {
  const size = right - left > 300 ? 4 : 2.5;
  const height = (x: number): number => sagAt((x - left) / (right - left), right - left, leftY, rightY);
  for (let x = left; x < right; x += size * 3) {
    const y = height(x);
    picture.ellipse(x, y, size, size * 0.75, (column, row) =>
      Math.hypot(column + 0.5 - x, (row + 0.5 - y) * 1.6) > size * 0.55 ? tones.dark : undefined,
    );
    const next = Math.min(right, x + size * 2.5);
    for (const row of size > 3 ? [-1, 0] : [0])
      picture.line(x + size / 2, y + row, next, height(next) + row, tones.dark);
  }
}

export function chimney(picture: Raster, tones: Tones, x: number, top: number): void {
  picture.rect(x - 70, top - 52, 80, 52, (column, row) => {
    const up = top - row;
    const billow = fractalNoise(column / 7, row / 5, { seed: x, octaves: 2 });
    const smoke = 1.3 - Math.abs(column - x + up * up * 0.018) / (3 + up * 0.34) - billow - up / 110;
    return smoke > 0 && !picture.alpha(column, row) ? [tones.body, smoke > 0.3 ? 120 : 60] : undefined;
  });
  for (let y = top; y < picture.height; y++) {
    const half = Math.round(3 + (y - top) * 0.035) + Number((y - top) % 22 < 2);
    picture.rect(x - half, y, half * 2, 1, (column) =>
      y === top ? tones.accent : column < x - half + 2 ? tones.lit : tones.dark,
    );
  }
}

function sagAt(share: number, span: number, leftY: number, rightY: number): number {
  return Math.round(leftY + (rightY - leftY) * share + share * (1 - share) * span * 0.5);
}
