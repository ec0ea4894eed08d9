// The faces of the on-screen controls: smoked glass in a pale rim, lit from above, so that they show on any ground
// and hide little of it. The buttons' icons are drawn with the HUD's.

import { defineImages, Raster } from '@lostgame/pipeline/art';

const OUTLINE = 0x0a0817;
const GLASS = 0x141029;
const GLASS_ALPHA = 140;
const RIM = { top: 0xe8e0f5, side: 0xa89cc8, bottom: 0x6b5c96 };
const LIT = 0xffe682;
const GLOW = 0xc9a032;

const PAD_SIZE = 64;
const ARM_HALF_WIDTH = 11;

type Shape = (x: number, y: number) => boolean;

/** Draws a shape given around its own centre. */
function glass(size: number, shape: Shape): Raster {
  const raster = new Raster(size, size);
  const inside: Shape = (x, y) => shape(x + 0.5 - size / 2, y + 0.5 - size / 2);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (!inside(x, y)) continue;
      if (!inside(x, y - 1)) raster.set(x, y, RIM.top);
      else if (!inside(x, y + 1) || !inside(x, y + 2)) raster.set(x, y, RIM.bottom);
      else if (!inside(x - 1, y) || !inside(x + 1, y)) raster.set(x, y, RIM.side);
      else if (!inside(x, y - 3)) raster.set(x, y, RIM.bottom, GLASS_ALPHA);
      else raster.set(x, y, GLASS, GLASS_ALPHA);
    }
  }
  return raster.outline(OUTLINE);
}

function disc(size: number): Raster {
  return glass(size, (x, y) => Math.hypot(x, y) < size / 2 - 1);
}

function isInArm(along: number, across: number): boolean {
  const [toEnd, toSide] = [PAD_SIZE / 2 - 1 - Math.abs(along), ARM_HALF_WIDTH - Math.abs(across)];
  return toEnd > 0 && toSide > 0 && toEnd + toSide > 3;
}

/** The pad's upward arrow, in its place on an otherwise empty pad. */
function arrow(colour: number): Raster {
  const raster = new Raster(PAD_SIZE, PAD_SIZE);
  for (let row = 0; row < 6; row++) raster.rect(PAD_SIZE / 2 - 1 - row, 8 + row, 2 + 2 * row, 1, colour);
  return raster.outline(OUTLINE);
}

function pad(): Raster {
  const raster = glass(PAD_SIZE, (x, y) => isInArm(x, y) || isInArm(y, x));
  for (const turns of [0, 1, 2, 3]) raster.blit(arrow(RIM.top).rotate(turns), 0, 0);
  return raster.ellipse(PAD_SIZE / 2, PAD_SIZE / 2, 4, 4, [RIM.bottom, 200]);
}

/** Laid over the pad, and turned, to light one direction. */
function litArm(): Raster {
  const raster = new Raster(PAD_SIZE, PAD_SIZE);
  for (let band = 0; band < 4; band++) raster.rect(23, 4 + band * 5, 18, 5, [GLOW, 170 - band * 40]);
  return raster.blit(arrow(LIT), 0, 0);
}

export default defineImages(() => ({
  'touch-large': disc(36),
  'touch-medium': disc(28),
  'touch-small': disc(26),
  'touch-pad': pad(),
  'touch-arm': litArm(),
}));
