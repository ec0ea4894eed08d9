import { type Ink, type Point, Raster } from '@lostgame/pipeline/art';

/** One ink, or a choice for each pixel, given the pixel's centre measured from the pivot. */
export type Brush = Ink | ((x: number, y: number) => Ink | undefined);

export const TURN = Math.PI * 2;

/** The point `length` pixels from `from` in a direction given in degrees: 0 is right, 90 is down. */
export function reach([x, y]: Point, degrees: number, length: number): Point {
  return [x + Math.cos((degrees * TURN) / 360) * length, y + Math.sin((degrees * TURN) / 360) * length];
}

/** Makes `count` things. `phase` runs from 0 to just under 1, so that a loop closes. */
export function times<T>(count: number, make: (phase: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index / count, index));
}

/** A frame being drawn. Coordinates are measured from its pivot, with y down. */
export class Cel {
  raster: Raster;

  constructor(
    width: number,
    height = width,
    readonly pivot: Point = [width >> 1, height >> 1],
  ) {
    this.raster = new Raster(width, height);
  }

  /** Lays a part down with its middle at a point. */
  part(part: Raster, [x, y]: Point = [0, 0]): this {
    const [left, top] = [Math.round(x - part.width / 2), Math.round(y - part.height / 2)];
    this.raster.blit(part, this.pivot[0] + left, this.pivot[1] + top);
    return this;
  }

  /** Lays a part down with the middle of its lower edge at a point. */
  stand(part: Raster, [x, y]: Point): this {
    return this.part(part, [x, Math.round(y) - part.height / 2]);
  }

  dot([x, y]: Point, brush: Brush): this {
    return this.line([x, y], [x, y], brush);
  }

  line(from: Point, to: Point, brush: Brush): this {
    this.raster.line(...this.place(from), ...this.place(to), this.paint(brush));
    return this;
  }

  disc(centre: Point, radius: number, brush: Brush, radiusY = radius): this {
    if (radius > 0 && radiusY > 0) this.raster.ellipse(...this.place(centre), radius, radiusY, this.paint(brush));
    return this;
  }

  polygon(corners: readonly Point[], brush: Brush): this {
    const placed = corners.map((corner) => this.place(corner));
    this.raster.polygon(placed, this.paint(brush));
    return this;
  }

  /** A thick line with round ends, which tapers if the radii differ. */
  stroke(from: Point, to: Point, radius: number, brush: Brush, endRadius = radius): this {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2) + 1;
    for (let step = 0; step <= steps; step++) {
      const along = step / steps;
      const centre: Point = [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along];
      this.disc(centre, radius + (endRadius - radius) * along, brush);
    }
    return this;
  }

  fill(brush: Brush): this {
    this.raster.fill(this.paint(brush));
    return this;
  }

  outline(ink: Ink): this {
    this.raster = this.raster.outline(ink);
    return this;
  }

  /** Draws on a clear sheet, gives that its own outline, and lays it on top. */
  layer(outline: Ink, draw: (sheet: Cel) => void): this {
    const sheet = new Cel(this.raster.width, this.raster.height, this.pivot);
    draw(sheet);
    this.raster.blit(sheet.raster.outline(outline));
    return this;
  }

  private place([x, y]: Point): Point {
    return [x + this.pivot[0], y + this.pivot[1]];
  }

  private paint(brush: Brush): Brush {
    if (typeof brush !== 'function') return brush;
    return (x: number, y: number): Ink | undefined => brush(x + 0.5 - this.pivot[0], y + 0.5 - this.pivot[1]);
  }
}
