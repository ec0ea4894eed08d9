// The cheapest way between two points, by A*.
import { hypot } from '../core/maths';
import { MinHeap } from '../core/min-heap';
import type { NavGrid, Point } from './nav-grid';

/** The centres of the nodes on the cheapest way, from the one at `from` to the one at `to`; undefined if there is none. */
export function findPath(grid: NavGrid, from: Point, to: Point): Point[] | undefined {
  const start = grid.nodeAt(from);
  const goal = grid.nodeAt(to);
  if (start < 0 || goal < 0) return undefined;
  const end = grid.centreOf(goal);
  // Maps, so that a short way costs little on a large map.
  const costs = new Map([[start, 0]]);
  const cameFrom = new Map<number, number>();
  const settled = new Set<number>();
  const frontier = new MinHeap<number>();
  for (let node: number | undefined = start; node !== goal; node = frontier.pop()) {
    if (node === undefined) return undefined;
    if (settled.has(node)) continue;
    settled.add(node);
    const here = node;
    grid.eachStep(here, (next, step) => {
      const cost = (costs.get(here) ?? 0) + step;
      if (settled.has(next) || cost >= (costs.get(next) ?? Infinity)) return;
      costs.set(next, cost);
      cameFrom.set(next, here);
      const { x, y } = grid.centreOf(next);
      frontier.push(next, cost + hypot(end.x - x, end.y - y));
    });
  }
  const path: Point[] = [];
  for (let node: number | undefined = goal; node !== undefined; node = cameFrom.get(node))
    path.push(grid.centreOf(node));
  return path.reverse();
}
