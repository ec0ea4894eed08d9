// Tiled measures an isometric map's objects along its slanted axes. The model has them in pixels, as they are shown.
import { cos, sin } from '../../core/maths';
import { boxOfCell, type MapGrid } from '../map-grid';
import type { MapObject } from '../tile-map';

type Point = { x: number; y: number };

/** Corners in each quarter of a round shape. */
const ARC_STEPS = 6;

function cornersOf({ shape, width, height }: MapObject): Point[] {
  const round = shape === 'capsule' ? Math.min(width, height) / 2 : 0;
  const [radiusX, radiusY] = shape === 'ellipse' ? [width / 2, height / 2] : [round, round];
  return [0, 1, 2, 3].flatMap((corner) =>
    Array.from({ length: shape === 'rectangle' ? 1 : ARC_STEPS + 1 }, (_, step) => {
      const angle = ((corner + step / ARC_STEPS) * Math.PI) / 2;
      const x = corner === 0 || corner === 3 ? radiusX : width - radiusX;
      const y = corner < 2 ? radiusY : height - radiusY;
      return { x: x - cos(angle) * radiusX, y: y - sin(angle) * radiusY };
    }),
  );
}

/** Pictures and text stay upright. A box or a round shape lies on the ground, so it becomes a polygon about its centre. */
export function projectObject(grid: MapGrid, object: MapObject): MapObject {
  const { tileWidth, tileHeight } = grid;
  // A cell is `tileHeight` long on both of the slanted axes.
  const slant = ({ x, y }: Point): Point => ({ x: ((x - y) * tileWidth) / (2 * tileHeight), y: (x + y) / 2 });
  const { x, y } = slant(object);
  const moved = { ...object, x: x + boxOfCell(grid, 0, 0).x + tileWidth / 2, y };
  const { shape, points, width, height, rotation } = object;
  if (points) return { ...moved, points: points.map(slant) };
  if (shape === 'tile' || shape === 'text' || shape === 'point' || (width === 0 && height === 0)) return moved;
  const centre = slant({ x: width / 2, y: height / 2 });
  const corners = cornersOf(object).map((corner) => slant({ x: corner.x - width / 2, y: corner.y - height / 2 }));
  const angle = (rotation * Math.PI) / 180;
  return {
    ...moved,
    shape: 'polygon',
    x: moved.x + centre.x * cos(angle) - centre.y * sin(angle),
    y: moved.y + centre.x * sin(angle) + centre.y * cos(angle),
    width: 2 * Math.max(...corners.map((corner) => corner.x)),
    height: 2 * Math.max(...corners.map((corner) => corner.y)),
    points: corners,
  };
}
