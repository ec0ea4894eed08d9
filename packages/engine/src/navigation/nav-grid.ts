// What path-finding needs to know of a map, whatever the shape of its cells.

/** A place in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The places where a walker can stand, numbered from 0, and the steps between them. */
export interface NavGrid {
  readonly size: number;
  /** Changes whenever the steps do. */
  readonly revision: number;
  /** The node from which a walker at a point sets out, or -1 if there is none. */
  nodeAt(point: Point): number;
  centreOf(node: number): Point;
  /** Visits each node that is one step away. A step costs the same both ways, and at least its length in pixels. */
  eachStep(node: number, visit: (next: number, cost: number) => void): void;
}
