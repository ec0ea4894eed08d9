import { type Animation, type Colour, dither, hash, mix, type Point, Raster } from '@lostgame/pipeline/art';
import type { StagePalette } from '../scenery/palettes';

/** Chooses the colour of a pixel, counted from the pivot, or skips it. */
export type Brush = Colour | ((x: number, y: number) => Colour | undefined);
export type Ramp = readonly Colour[];

/** How far every part sinks toward the back wall's colour, so that it cannot look solid. */
const HAZE = 0.36;
/** Pixels that a foot goes on below the floor, in case the floor is uneven. */
export const FOOTING = 32;

/** One rigid piece of a landmark, drawn round its pivot. It may reach `reach` pixels each way. */
export class Part {
  private readonly picture: Raster;

  constructor(private readonly reach: number) {
    this.picture = new Raster(reach * 2, reach * 2);
  }

  shape(corners: readonly Point[], brush: Brush): this {
    const moved = corners.map(([x, y]): Point => [x + this.reach, y + this.reach]);
    this.picture.polygon(moved, this.paint(brush));
    return this;
  }

  /** A shape that is the same on both sides of `x`. `profile` lists a half width and a y for each corner. */
  turned(x: number, profile: readonly Point[], brush: Brush): this {
    const right = profile.map(([half, y]): Point => [x + half, y]);
    return this.shape([...right, ...profile.map(([half, y]): Point => [x - half, y]).reverse()], brush);
  }

  box(x: number, y: number, width: number, height: number, brush: Brush): this {
    this.picture.rect(x + this.reach, y + this.reach, width, height, this.paint(brush));
    return this;
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, brush: Brush): this {
    this.picture.ellipse(x + this.reach, y + this.reach, radiusX, radiusY, this.paint(brush));
    return this;
  }

  /** A round-topped opening whose sill is centred on x, y. */
  arch(x: number, y: number, half: number, height: number, brush: Brush): this {
    return this.box(x - half, y - height + half, half * 2, height - half, brush).oval(
      x,
      y - height + half,
      half,
      half,
      brush,
    );
  }

  /** A straight bar, lit from the top left. */
  bar(fromX: number, fromY: number, toX: number, toY: number, thickness: number, colours: Ramp): this {
    const length = Math.hypot(toX - fromX, toY - fromY);
    const [nx, ny] = [(fromY - toY) / length, (toX - fromX) / length];
    const [dx, dy] = [(nx * thickness) / 2, (ny * thickness) / 2];
    const corners: Point[] = [
      [fromX + dx, fromY + dy],
      [toX + dx, toY + dy],
      [toX - dx, toY - dy],
      [fromX - dx, fromY - dy],
    ];
    return this.shape(corners, (x, y) => {
      const across = (((x + 0.5 - fromX) * nx + (y + 0.5 - fromY) * ny) / thickness) * (nx + ny > 0 ? 2 : -2);
      return dither(colours, roundness(across), x, y, 0.4);
    });
  }

  ring(x: number, y: number, radius: number, thickness: number, colours: Ramp): this {
    return this.oval(x, y, radius, radius, (column, row) => {
      const depth = radius - Math.hypot(column + 0.5 - x, row + 0.5 - y);
      if (depth > thickness) return undefined;
      return colours[depth < 1 || depth > thickness - 1 ? 1 : depth < thickness / 2 ? 3 : 2];
    });
  }

  ball(x: number, y: number, radiusX: number, radiusY: number, colours: Ramp): this {
    return this.oval(x, y, radiusX, radiusY, (column, row) => {
      const fromLight = Math.hypot((column - x) / radiusX + 0.35, (row - y) / radiusY + 0.4);
      return dither(colours, 0.78 - fromLight * 0.45, column, row, 0.5);
    });
  }

  rivets(fromX: number, fromY: number, toX: number, toY: number, count: number, colours: Ramp): this {
    for (let index = 0; index < count; index++) {
      const x = Math.round(fromX + ((toX - fromX) * index) / (count - 1));
      const y = Math.round(fromY + ((toY - fromY) * index) / (count - 1));
      this.box(x, y, 2, 2, colours[1]).box(x, y, 1, 1, colours[4]);
    }
    return this;
  }

  done(palette: StagePalette, haze = HAZE): Animation {
    const picture = this.picture.map((colour) => mix(colour, palette.wall[2], haze));
    return { frames: [picture], pivot: [this.reach, this.reach] };
  }

  private paint(brush: Brush): (x: number, y: number) => Colour | undefined {
    return (x, y) => (typeof brush === 'number' ? brush : brush(x - this.reach, y - this.reach));
  }
}

/** The brightness of a cylinder, from its lit side (-1) to its dark side (1). */
export function roundness(across: number): number {
  return 0.68 - Math.abs(across + 0.45) * 0.36;
}

/** Shades an upright cylinder. */
export function drum(colours: Ramp, centre: number, half: number): Brush {
  return (x, y) => dither(colours, roundness((x - centre) / half), x, y, 0.5);
}

/** Shades a round tower of bricks, whose half width and colours may change with y. */
export function masonry(coloursAt: (y: number) => Ramp, halfAt: (y: number) => number): Brush {
  return (x, y) => {
    const across = Math.max(-1, Math.min(1, x / halfAt(y)));
    const course = Math.floor(y / 6);
    const along = Math.asin(across) * halfAt(y) + course * 6;
    const isJoint = y % 6 === 0 || along - Math.floor(along / 12) * 12 < 1.1;
    const level = roundness(across) + (isJoint ? -0.17 : hash(Math.floor(along / 12), course) * 0.16 - 0.06);
    return dither(coloursAt(y), level, x, y, 0.3);
  };
}

export function polar(radius: number, turns: number): Point {
  return [Math.cos(turns * 2 * Math.PI) * radius, Math.sin(turns * 2 * Math.PI) * radius];
}

export function wheel(radius: number, spokes: number, colours: Ramp, teeth = 0): Part {
  const part = new Part(radius + 8);
  for (let tooth = 0; tooth < teeth; tooth++) {
    part.bar(...polar(radius - 2, tooth / teeth), ...polar(radius + 5, tooth / teeth), 6, colours);
  }
  for (let spoke = 0; spoke < spokes; spoke++)
    part.bar(0, 0, ...polar(radius - 2, spoke / spokes), teeth ? 6 : 3, colours);
  const hub = Math.max(4, radius / 5);
  return part.ring(0, 0, radius, teeth ? 9 : 6, colours).ring(0, 0, hub, hub, colours);
}

export function smoke(colours: Ramp): Part {
  return new Part(24)
    .ball(5, -5, 12, 11, colours)
    .ball(-9, 1, 11, 10, colours)
    .ball(10, 5, 10, 9, colours)
    .ball(-1, 7, 11, 9, colours);
}
