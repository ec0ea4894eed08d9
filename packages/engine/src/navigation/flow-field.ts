// The way to a goal from everywhere at once, for a crowd that chases one thing.
import { hypot } from '../core/maths';
import { MinHeap } from '../core/min-heap';
import type { NavGrid, Point } from './nav-grid';

/** Its answers depend only on its grid and its goals, so it is not state: aim it in each tick before asking. */
export interface FlowField {
  /** Sets the goals. Nothing is worked out again unless one has moved to another node, or the terrain has changed. */
  aim(...goals: Point[]): void;
  /** The unit vector toward the nearest goal. It is zero on a goal, and where there is no way. */
  directionAt(point: Point): Point;
  /** The cost of the way from a point's node to the nearest goal's, or `Infinity`. */
  costAt(point: Point): number;
}

const STILL: Point = { x: 0, y: 0 };

function toward(from: Point, to: Point): Point {
  const distance = hypot(to.x - from.x, to.y - from.y);
  return distance === 0 ? STILL : { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

/** Makes a flow field. It searches outward from its goals only as far as it is asked about. */
export function createFlowField(grid: NavGrid): FlowField {
  const costs = new Float64Array(grid.size);
  /** For each node, the next on its way; for a goal's, itself. */
  const nexts = new Int32Array(grid.size);
  const settled = new Uint8Array(grid.size);
  let frontier = new MinHeap<number>();
  let goals: Point[] = [];
  let goalNodes: number[] = [];
  let key = '';
  let revision: number | undefined;

  function restart(): void {
    goalNodes = goals.map((goal) => grid.nodeAt(goal));
    if (key === goalNodes.join() && revision === grid.revision) return;
    key = goalNodes.join();
    revision = grid.revision;
    costs.fill(Infinity);
    settled.fill(0);
    frontier = new MinHeap();
    for (const node of goalNodes.filter((found) => found >= 0)) {
      costs[node] = 0;
      nexts[node] = node;
      frontier.push(node, 0);
    }
  }

  function settle(node: number): void {
    settled[node] = 1;
    grid.eachStep(node, (next, step) => {
      if (costs[node] + step >= costs[next]) return;
      costs[next] = costs[node] + step;
      nexts[next] = node;
      frontier.push(next, costs[next]);
    });
  }

  /** The node at a point, once its way is known; -1 if it has none. */
  function reach(point: Point): number {
    if (revision !== grid.revision) restart();
    const node = grid.nodeAt(point);
    while (node >= 0 && !settled[node]) {
      const nearest = frontier.pop();
      if (nearest === undefined) return -1;
      if (!settled[nearest]) settle(nearest);
    }
    return node;
  }

  return {
    aim(...given) {
      goals = given.map(({ x, y }) => ({ x, y }));
      restart();
    },
    directionAt(point) {
      const node = reach(point);
      if (node < 0) return STILL;
      return toward(point, nexts[node] === node ? goals[goalNodes.indexOf(node)] : grid.centreOf(nexts[node]));
    },
    costAt(point) {
      const node = reach(point);
      return node < 0 ? Infinity : costs[node];
    },
  };
}
