import { type Colour, type Ink, mix } from './colour';

/** An x and a y in pixels. */
export type Point = readonly [x: number, y: number];

/** One ink for a whole shape, or a function that chooses for each pixel and may skip it. */
export type Paint = Ink | ((x: number, y: number) => Ink | undefined);

/** The ink of each character in a text grid. */
export type Palette = Readonly<Record<string, Ink>>;

/** A rectangle of whole pixels. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * An RGBA picture. Drawing methods change it, ignore what falls outside it, and return it.
 * `crop`, `clone`, `map`, `outline`, `scale`, `rotate` and the flips return a new picture.
 */
export class Raster {
  readonly data: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
      throw new Error(`A picture cannot be ${width} x ${height}: use whole sizes of 1 or more`);
    }
    this.data = new Uint8Array(width * height * 4);
  }

  /** Reads one character to a pixel. A dot is clear; indentation and blank lines are ignored. */
  static fromGrid(text: string, palette: Palette): Raster {
    const rows = text.split('\n').flatMap((row) => row.trim() || []);
    return new Raster(Math.max(0, ...rows.map((row) => row.length)), rows.length).fill((x, y) => {
      const key = rows[y][x] ?? '.';
      if (key === '.' || key === ' ') return undefined;
      if (!(key in palette)) throw new Error(`The palette has no "${key}" (grid row ${y + 1}: ${rows[y]})`);
      return palette[key];
    });
  }

  /** A pixel's colour; 0 outside the picture. */
  get(x: number, y: number): Colour {
    const at = this.offset(x, y);
    return at < 0 ? 0 : (this.data[at] << 16) | (this.data[at + 1] << 8) | this.data[at + 2];
  }

  /** A pixel's alpha from 0 to 255; 0 outside the picture. */
  alpha(x: number, y: number): number {
    const at = this.offset(x, y);
    return at < 0 ? 0 : this.data[at + 3];
  }

  /** Replaces a pixel. */
  set(x: number, y: number, colour: Colour, alpha = 255): this {
    const at = this.offset(x, y);
    if (at < 0) return this;
    const opacity = Math.max(0, Math.min(255, Math.round(alpha)));
    // Clear pixels are all alike, so that equal pictures have equal bytes.
    const kept = opacity === 0 ? 0 : colour;
    this.data[at] = kept >> 16;
    this.data[at + 1] = kept >> 8;
    this.data[at + 2] = kept;
    this.data[at + 3] = opacity;
    return this;
  }

  /** Lays a colour over a pixel. */
  blend(x: number, y: number, colour: Colour, alpha: number): this {
    if (alpha <= 0) return this;
    if (alpha >= 255) return this.set(x, y, colour);
    const total = alpha + this.alpha(x, y) * (1 - alpha / 255);
    return this.set(x, y, mix(this.get(x, y), colour, alpha / total), total);
  }

  /** Clears a pixel. */
  erase(x: number, y: number): this {
    return this.set(x, y, 0, 0);
  }

  /** Lays another picture over this one, with its top left corner at x, y. `opacity` runs from 0 to 1. */
  blit(source: Raster, x = 0, y = 0, opacity = 1): this {
    const bottom = Math.min(source.height, this.height - y);
    const right = Math.min(source.width, this.width - x);
    for (let row = Math.max(0, Math.floor(-y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(-x)); column < right; column++) {
        const alpha = source.alpha(column, row);
        if (alpha > 0) this.blend(x + column, y + row, source.get(column, row), alpha * opacity);
      }
    }
    return this;
  }

  /** Paints every pixel. */
  fill(paint: Paint): this {
    return this.rect(0, 0, this.width, this.height, paint);
  }

  /** Paints a solid rectangle. */
  rect(x: number, y: number, width: number, height: number, paint: Paint): this {
    const right = Math.min(this.width, Math.floor(x + width));
    const bottom = Math.min(this.height, Math.floor(y + height));
    for (let row = Math.max(0, Math.floor(y)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x)); column < right; column++) this.dab(column, row, paint);
    }
    return this;
  }

  /** Paints a line one pixel thick, both ends included. */
  line(fromX: number, fromY: number, toX: number, toY: number, paint: Paint): this {
    const [x, y] = [Math.floor(fromX), Math.floor(fromY)];
    const [dx, dy] = [Math.floor(toX) - x, Math.floor(toY) - y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 0; step <= steps; step++) {
      const along = step / (steps || 1);
      this.dab(Math.round(x + dx * along), Math.round(y + dy * along), paint);
    }
    return this;
  }

  /** Paints the pixels whose centres lie in an ellipse. Pixel 0 spans 0 to 1, so its centre is 0.5. */
  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
        if (Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) <= 1) this.dab(x, y, paint);
      }
    }
    return this;
  }

  /** Paints a ring of dots, two pixels square and about six apart. */
  dottedCircle(centreX: number, centreY: number, radius: number, paint: Paint): this {
    const dots = Math.round(radius);
    for (let dot = 0; dot < dots; dot++) {
      const angle = (dot / dots) * 2 * Math.PI;
      this.rect(
        Math.round(centreX + Math.cos(angle) * radius),
        Math.round(centreY + Math.sin(angle) * radius),
        2,
        2,
        paint,
      );
    }
    return this;
  }

  /** Paints the pixels whose centres lie in a polygon. */
  polygon(corners: readonly Point[], paint: Paint): this {
    const heights = corners.map(([, y]) => y);
    const bottom = Math.min(this.height, Math.max(...heights));
    for (let y = Math.max(0, Math.floor(Math.min(...heights))); y < bottom; y++) {
      const crossings: number[] = [];
      corners.forEach(([x0, y0], index) => {
        const [x1, y1] = corners[(index + 1) % corners.length];
        if (y0 <= y + 0.5 !== y1 <= y + 0.5) crossings.push(Math.round(x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0)));
      });
      crossings.sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2)
        this.rect(crossings[at], y, crossings[at + 1] - crossings[at], 1, paint);
    }
    return this;
  }

  /** The smallest rectangle round everything drawn, or undefined for a clear picture. */
  bounds(): Bounds | undefined {
    let [left, top, right, bottom] = [this.width, this.height, -1, -1];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.data[(y * this.width + x) * 4 + 3] === 0) continue;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
    return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** A part of the picture. It may reach outside, which adds a clear margin. */
  crop(x: number, y: number, width: number, height: number): Raster {
    const inside = x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height;
    if (!inside) return this.resample(width, height, (column, row) => [x + column, y + row]);
    const part = new Raster(width, height);
    for (let row = 0; row < height; row++) {
      const from = this.offset(x, y + row);
      part.data.set(this.data.subarray(from, from + part.width * 4), row * part.width * 4);
    }
    return part;
  }

  /** An equal picture. */
  clone(): Raster {
    const copy = new Raster(this.width, this.height);
    copy.data.set(this.data);
    return copy;
  }

  /** Mirrored left to right. */
  flipX(): Raster {
    return this.resample(this.width, this.height, (x, y) => [this.width - 1 - x, y]);
  }

  /** Mirrored top to bottom. */
  flipY(): Raster {
    return this.resample(this.width, this.height, (x, y) => [x, this.height - 1 - y]);
  }

  /** Turned clockwise by a whole number of quarter turns. */
  rotate(quarterTurns: number): Raster {
    if ((quarterTurns & 3) === 0) return this.clone();
    return this.resample(this.height, this.width, (x, y) => [y, this.height - 1 - x]).rotate(quarterTurns - 1);
  }

  /** Enlarged without smoothing. */
  scale(factor: number): Raster {
    return this.resample(Math.round(this.width * factor), Math.round(this.height * factor), (x, y) => [
      x / factor,
      y / factor,
    ]);
  }

  /** Recolours the drawn pixels. A plain colour keeps the pixel's alpha; undefined clears the pixel. */
  map(recolour: (colour: Colour, x: number, y: number, alpha: number) => Ink | undefined): Raster {
    return new Raster(this.width, this.height).fill((x, y) => {
      const alpha = this.alpha(x, y);
      const ink = alpha === 0 ? undefined : recolour(this.get(x, y), x, y, alpha);
      return typeof ink === 'number' ? [ink, alpha] : ink;
    });
  }

  /** With a one-pixel line round everything drawn. The size stays the same, so leave a margin. */
  outline(paint: Paint): Raster {
    const outlined = this.clone();
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.alpha(x, y) > 0) continue;
        if (this.alpha(x - 1, y) || this.alpha(x + 1, y) || this.alpha(x, y - 1) || this.alpha(x, y + 1))
          outlined.dab(x, y, paint);
      }
    }
    return outlined;
  }

  private offset(x: number, y: number): number {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? ((y | 0) * this.width + (x | 0)) * 4 : -1;
  }

  private dab(x: number, y: number, paint: Paint): void {
    const ink = typeof paint === 'function' ? paint(x, y) : paint;
    if (typeof ink === 'number') this.set(x, y, ink);
    else if (ink) this.blend(x, y, ink[0], ink[1]);
  }

  private resample(width: number, height: number, locate: (x: number, y: number) => Point): Raster {
    const result = new Raster(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [fromX, fromY] = locate(x, y);
        result.set(x, y, this.get(fromX, fromY), this.alpha(fromX, fromY));
      }
    }
    return result;
  }
}
