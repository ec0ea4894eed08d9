import { cos, sin } from '../core/maths';
import { nameKey } from './property-lookup';
import type { MapObject, TileMap } from './tile-map';

/** The middle of an object, which is where an entity's Position belongs. For a polygon or a line, its origin. */
export function centreOfObject({ shape, x, y, width, height, rotation }: MapObject): { x: number; y: number } {
  if (shape === 'polygon' || shape === 'polyline') return { x, y };
  const across = width / 2;
  const down = shape === 'tile' ? -height / 2 : height / 2;
  const angle = (rotation * Math.PI) / 180;
  return { x: x + across * cos(angle) - down * sin(angle), y: y + across * sin(angle) + down * cos(angle) };
}

/** The centres of a map's objects of one kind, in document order. For objects with properties, see `spawnObjects`. */
export function placesOf(map: TileMap, kind: string): { x: number; y: number }[] {
  const key = nameKey(kind);
  return map.layers.flatMap((layer) =>
    (layer.type === 'objects' ? layer.objects : [])
      .filter((object) => nameKey(object.kind) === key)
      .map((object) => centreOfObject({ ...object, x: object.x + layer.offsetX, y: object.y + layer.offsetY })),
  );
}
