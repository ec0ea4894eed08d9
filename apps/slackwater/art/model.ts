// Boats and buildings are tiny solid models, drawn from above and to the south at any heading. One model gives every
// frame of a turn with the same light and a clean outline, which rotating one picture would not.
import { type Animation, type Colour, Raster } from '@lostgame/pipeline/art';
import { INK } from './colours';

type Ramp = readonly Colour[];
/** A ramp, or a choice of one at each point. x is forward, y to starboard and z up. */
type Material = Ramp | ((x: number, y: number, z: number) => Ramp);
type Span = readonly [from: number, to: number];

/** A part of a model. Later parts cover earlier ones. */
export interface Part {
  readonly z: Span;
  readonly holds: (x: number, y: number, z: number) => boolean;
  readonly material: Material;
}

/** A block. */
export function box([x0, x1]: Span, [y0, y1]: Span, z: Span, material: Material): Part {
  return { z, material, holds: (x, y) => x >= x0 && x < x1 && y >= y0 && y < y1 };
}

/** An upright cylinder, or a cone if it has a `top` radius. */
export function drum(atX: number, atY: number, radius: number, z: Span, material: Material, top = radius): Part {
  const taper = (top - radius) / (z[1] - z[0]);
  return { z, material, holds: (x, y, up) => (x - atX) ** 2 + (y - atY) ** 2 < (radius + taper * (up - z[0])) ** 2 };
}

/** A sphere. */
export function ball(atX: number, atY: number, atZ: number, radius: number, material: Material): Part {
  const holds = (x: number, y: number, z: number): boolean =>
    (x - atX) ** 2 + (y - atY) ** 2 + (z - atZ) ** 2 < radius ** 2;
  return { z: [atZ - radius, atZ + radius], material, holds };
}

/** The same ramp a step darker, for seams and ribs. */
export function darker(colours: Ramp): Ramp {
  return [colours[0], ...colours.slice(0, -1)];
}

/** Draws a model that fits within `reach` of its origin. The origin lands `reach` pixels above the bottom edge. */
export function drawModel(parts: readonly Part[], reach: number, angle = 0): Raster {
  const height = Math.ceil(Math.max(...parts.map(({ z }) => z[1])));
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const local = (east: number, south: number): [number, number] => [
    east * cosine + south * sine,
    south * cosine - east * sine,
  ];
  const slices = Array.from({ length: height + 3 }, (_, z) =>
    parts.filter((part) => z + 0.5 >= part.z[0] && z + 0.5 < part.z[1]),
  );
  const partAt = (east: number, south: number, z: number): Part | undefined => {
    const [x, y] = local(east, south);
    return slices[z].findLast((part) => part.holds(x, y, z + 0.5));
  };
  const picture = new Raster(2 * reach, 2 * reach + height).fill((column, row) => {
    const east = column + 0.5 - reach;
    for (let z = height - 1; z >= 0; z--) {
      const south = row + 0.5 - reach - height + z;
      const part = Math.abs(south) < reach && partAt(east, south, z);
      if (!part) continue;
      const colours = typeof part.material === 'function' ? part.material(...local(east, south), z) : part.material;
      const sunward = !partAt(east - 2, south, z);
      if (partAt(east, south, z + 1)) return colours[sunward || partAt(east + 2, south + 1, z) ? 2 : 1];
      if (partAt(east - 2, south - 1, z + 2)) return colours[2];
      return colours[partAt(east - 1, south - 1, z) ? 3 : 4];
    }
    return undefined;
  });
  return picture.outline(INK);
}

/** A whole clockwise turn in `steps` frames. One that looks the same from both ends is drawn once and used twice. */
export function turn(parts: readonly Part[], reach: number, steps: number, symmetric = false): Animation {
  const drawn = Array.from({ length: symmetric ? steps / 2 : steps }, (_, step) =>
    drawModel(parts, reach, (2 * Math.PI * step) / steps),
  );
  return { frames: symmetric ? [...drawn, ...drawn] : drawn, pivot: [reach, drawn[0].height - reach - 1] };
}
