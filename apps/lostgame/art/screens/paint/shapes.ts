// Shapes are distance fields, so one outline gives a fill, a contour, a bevel and a rim light.

export type Point = readonly [x: number, y: number];

export interface Shape {
  readonly bounds: readonly [left: number, top: number, right: number, bottom: number];
  /** Pixels to the nearest edge: negative inside. */
  distance(x: number, y: number): number;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low = 0, high = 1): number {
  return value < low ? low : Math.min(value, high);
}

/** Reads "x,y x,y ..." as points. */
export function points(text: string): Point[] {
  return text
    .trim()
    .split(/\s+/)
    .map((pair): Point => {
      const [x = 0, y = 0] = pair.split(',').map(Number);
      return [x, y];
    });
}

export function around(x: number, y: number, radius: number, angle: number): Point {
  return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
}

export function oval(cx: number, cy: number, rx: number, ry: number): Shape {
  return {
    bounds: [cx - rx, cy - ry, cx + rx, cy + ry],
    distance(x: number, y: number): number {
      const reach = length((x - cx) / rx, (y - cy) / ry);
      const slope = length((x - cx) / (rx * rx), (y - cy) / (ry * ry));
      return slope === 0 ? -Math.min(rx, ry) : (reach * (reach - 1)) / slope;
    },
  };
}

export function disc(cx: number, cy: number, radius: number): Shape {
  return {
    bounds: [cx - radius, cy - radius, cx + radius, cy + radius],
    distance: (x: number, y: number): number => length(x - cx, y - cy) - radius,
  };
}

export function box(left: number, top: number, width: number, height: number, corner = 0): Shape {
  return {
    bounds: [left, top, left + width, top + height],
    distance(x: number, y: number): number {
      const dx = Math.abs(x - left - width / 2) - width / 2 + corner;
      const dy = Math.abs(y - top - height / 2) - height / 2 + corner;
      return length(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - corner;
    },
  };
}

/** A round-ended stroke that may taper. */
export function bar([ax, ay]: Point, [bx, by]: Point, radius: number, endRadius = radius): Shape {
  const pad = Math.max(radius, endRadius);
  const span = (bx - ax) ** 2 + (by - ay) ** 2 || 1;
  return {
    bounds: [Math.min(ax, bx) - pad, Math.min(ay, by) - pad, Math.max(ax, bx) + pad, Math.max(ay, by) + pad],
    distance(x: number, y: number): number {
      const t = clamp(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / span);
      return length(x - ax - t * (bx - ax), y - ay - t * (by - ay)) - radius - t * (endRadius - radius);
    },
  };
}

export function polygon(outline: string | readonly Point[]): Shape {
  const corners = typeof outline === 'string' ? points(outline) : outline;
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  return {
    bounds: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    distance(x: number, y: number): number {
      let nearest = Infinity;
      let sign = 1;
      for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
        const px = x - xs[i];
        const py = y - ys[i];
        const ex = xs[j] - xs[i];
        const ey = ys[j] - ys[i];
        const t = clamp((px * ex + py * ey) / (ex * ex + ey * ey || 1));
        nearest = Math.min(nearest, (px - t * ex) ** 2 + (py - t * ey) ** 2);
        if (ys[i] > y !== ys[j] > y && px < (ex * py) / ey) sign = -sign;
      }
      return sign * Math.sqrt(nearest);
    },
  };
}

/** A smooth (Catmull-Rom) path through the given points. */
export function curve(through: string | readonly Point[], steps = 5): Point[] {
  const knots = typeof through === 'string' ? points(through) : through;
  const knot = (index: number): Point => knots[clamp(index, 0, knots.length - 1)];
  return Array.from({ length: (knots.length - 1) * steps + 1 }, (_, step): Point => {
    const i = Math.floor(step / steps);
    const t = step / steps - i;
    const along = (axis: 0 | 1): number => {
      const [a, b, c, d] = [-1, 0, 1, 2].map((offset) => knot(i + offset)[axis]);
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

/** A stroke along a path; a function gives the radius from 0 (start) to 1 (end). */
export function stroke(path: readonly Point[], radius: number | ((t: number) => number)): Shape {
  const at = (i: number): number => (typeof radius === 'number' ? radius : radius(i / (path.length - 1)));
  return union(...path.slice(1).map((end, i) => bar(path[i], end, at(i), at(i + 1))));
}

export function starShape(x: number, y: number, outer: number, inner: number, rays = 4): Shape {
  return polygon(
    Array.from({ length: rays * 2 }, (_, i) => around(x, y, i % 2 ? inner : outer, (i / rays - 0.5) * Math.PI)),
  );
}

export function union(...parts: Shape[]): Shape {
  const side = (index: number): number[] => parts.map((part) => part.bounds[index]);
  return {
    bounds: [Math.min(...side(0)), Math.min(...side(1)), Math.max(...side(2)), Math.max(...side(3))],
    distance(x: number, y: number): number {
      let nearest = Infinity;
      for (const part of parts) {
        const b = part.bounds;
        // A part whose box is further off than the best so far cannot win.
        if (Math.max(b[0] - x, x - b[2], b[1] - y, y - b[3]) > Math.max(nearest, 0)) continue;
        nearest = Math.min(nearest, part.distance(x, y));
      }
      return nearest;
    },
  };
}

export function cut(shape: Shape, hole: Shape): Shape {
  return {
    bounds: shape.bounds,
    distance: (x: number, y: number): number => Math.max(shape.distance(x, y), -hole.distance(x, y)),
  };
}

export function within(shape: Shape, window: Shape): Shape {
  return {
    bounds: shape.bounds,
    distance: (x: number, y: number): number => Math.max(shape.distance(x, y), window.distance(x, y)),
  };
}

export function grow(shape: Shape, by: number): Shape {
  const [left, top, right, bottom] = shape.bounds;
  return {
    bounds: [left - by, top - by, right + by, bottom + by],
    distance: (x: number, y: number): number => shape.distance(x, y) - by,
  };
}

/** A band of the given width just inside a shape's edge. */
export function rim(shape: Shape, width: number): Shape {
  return cut(shape, grow(shape, -width));
}

/** Scales and turns a shape about its origin, then puts the origin at (x, y). */
export function place(shape: Shape, x: number, y: number, scale = 1, angle = 0): Shape {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const [left, top, right, bottom] = shape.bounds;
  const corners = [left, right].flatMap((u) =>
    [top, bottom].map((v): Point => [x + (u * cos - v * sin) * scale, y + (u * sin + v * cos) * scale]),
  );
  return {
    bounds: polygon(corners).bounds,
    distance: (px: number, py: number): number =>
      scale * shape.distance(((px - x) * cos + (py - y) * sin) / scale, ((py - y) * cos - (px - x) * sin) / scale),
  };
}

export function mirror(shape: Shape, axis: number): Shape {
  const [left, top, right, bottom] = shape.bounds;
  return {
    bounds: [2 * axis - right, top, 2 * axis - left, bottom],
    distance: (x: number, y: number): number => shape.distance(2 * axis - x, y),
  };
}
