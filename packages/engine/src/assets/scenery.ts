import { isCollisionKind } from './collision-kinds';
import type { TileMap } from './tile-map';

/** The map without the objects that have a kind of the game's own. Those become entities, and would be drawn twice. */
export function sceneryOf(map: TileMap): TileMap {
  const layers = map.layers.map((layer) =>
    layer.type === 'objects'
      ? { ...layer, objects: layer.objects.filter(({ kind }) => kind === '' || isCollisionKind(kind)) }
      : layer,
  );
  return { ...map, layers };
}
