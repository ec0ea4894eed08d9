// The gallery's sprites, in the starter game's colours.
import { hash, mix, Raster, ramp, shade } from '@lostgame/pipeline/art';

const INK = 0x2a1a3a;
const WOOD = ramp('5e3426 9a5a34 c98548 e8b070');
export const LEAF = ramp('24584f 2f7a58 45a05c 7cc85a c4ec7c');

/** A ball lit from the top left. */
function orb(picture: Raster, x: number, y: number, radius: number, colours: number[], height = radius): Raster {
  return picture.ellipse(x, y, radius, height, (column, row) =>
    shade(colours, 1.05 - Math.hypot((column - x) / radius + 0.45, (row - y) / height + 0.5) * 0.62),
  );
}

function ball(radius: number, colours: string): Raster {
  return orb(new Raster(radius * 2, radius * 2), radius, radius, radius - 1, ramp(colours)).outline(INK);
}

function board(width: number, height: number): Raster {
  const picture = new Raster(width, height).fill(INK).rect(1, 1, width - 2, height - 2, WOOD[2]);
  return picture.rect(1, 1, width - 2, 1, WOOD[3]).rect(1, height - 2, width - 2, 1, WOOD[1]);
}

function crate(): Raster {
  const picture = board(16, 16).rect(3, 3, 10, 10, (x) => WOOD[x % 3 === 0 ? 0 : 1]);
  return picture.line(3, 12, 12, 3, WOOD[3]).line(4, 12, 12, 4, WOOD[2]).line(3, 11, 11, 3, WOOD[2]);
}

function tree(): Raster {
  const picture = new Raster(32, 44).rect(13, 26, 6, 17, (x) => WOOD[x < 16 ? 1 : 0]);
  for (const [x, y, radius] of [
    [16, 11, 10],
    [9, 21, 8],
    [23, 21, 8],
    [16, 21, 9],
  ]) {
    orb(picture, x, y, radius, LEAF);
  }
  return picture.map((colour, x, y) => (y < 27 && hash(x, y) > 0.985 ? 0xff6b6b : colour)).outline(INK);
}

function star(): Raster {
  const corners = Array.from({ length: 10 }, (_, index): [number, number] => {
    const [angle, radius] = [(index * Math.PI) / 5, index % 2 ? 3.6 : 7.6];
    return [8 + Math.sin(angle) * radius, 8.6 - Math.cos(angle) * radius];
  });
  return new Raster(16, 16).polygon(corners, (x, y) => (x + y < 16 ? 0xffe27a : 0xf2b233)).outline(INK);
}

function gem(glint: number): Raster {
  const colours = ramp('2a6fb0 3fb8d8 8ff0f0');
  const facet = (x: number, y: number): number =>
    Math.abs(x + y - glint) < 1.5 ? 0xffffff : colours[Number(x < 7) + Number(y < 6)];
  return new Raster(14, 14)
    .fill((x, y) => {
      const halfWidth = y < 6 ? y + 1 : 12.5 - y;
      return y > 1 && Math.abs(x - 6.5) < halfWidth ? facet(x, y) : undefined;
    })
    .outline(INK);
}

function slime(squash: number): Raster {
  const picture = orb(new Raster(16, 16), 8, 10 + squash, 6 + squash, ramp('5a3a9a 8558cc b088ee e0ccff'), 5 - squash);
  return picture
    .rect(6, 9 + squash, 1, 2, INK)
    .rect(10, 9 + squash, 1, 2, INK)
    .outline(INK);
}

/** The atlas's frames, by name. Numbered names make an animation. */
export const PROPS: Readonly<Record<string, Raster>> = {
  tree: tree(),
  crate: crate(),
  plank: board(16, 6),
  lift: board(48, 8),
  ball: ball(6, 'a02c48 e04858 ff8a7a fff1d6'),
  boulder: ball(12, '45405e 6a6688 9a98b4 d0d0e0').rect(14, 14, 3, 2, 0x45405e).rect(7, 16, 2, 1, 0x45405e),
  bumper: ball(12, '1c6a78 2aa0a0 62e3d3 ffffff').blit(star(), 4, 3),
  star: star(),
  ...Object.fromEntries([-9, -9, 6, 10, 14, 18].map((glint, index) => [`gem_${index}`, gem(glint)])),
};

/** A white balloon with soft edges, large enough to be scaled down and tinted. */
export const BALLOON: Raster = new Raster(160, 256).fill((x, y) => {
  const inside = 76 * (1 - Math.hypot((x - 80) / (76 - Math.max(0, y - 80) * 0.14), (y - 92) / 88));
  const light = Math.max(0, 1 - Math.hypot(x - 54, y - 52) / 130) ** 1.5;
  if (inside > -0.5) return [mix(0x9090a8, 0xffffff, Math.min(1, light * 1.3)), 255 * Math.min(1, inside + 0.5)];
  const string = 2 - Math.abs(x - 80 - 5 * Math.sin((y - 180) / 14));
  return y > 170 && y < 252 && string > 0 ? [0xd0d0e0, 255 * Math.min(1, string)] : undefined;
});

/** The frames of a grid sheet. */
export const SLIME: readonly Raster[] = [0, 1, 0, -1].map(slime);
