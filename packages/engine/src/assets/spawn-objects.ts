// Map objects become entities through spawners: one for each kind of object, with typed properties.
import type { World } from '../core';
import { collisionOf, isCollisionKind } from './collision-kinds';
import { cellAt } from './map-grid';
import { matchName, pickProperties } from './property-lookup';
import type { MapObject, ObjectLayer, TileMap } from './tile-map';

/** Turns objects of one kind into entities. Make one with `defineSpawner`. */
export interface Spawner {
  readonly kind: string;
  readonly defaults: object;
  readonly spawn: (world: World, object: MapObject, properties: never) => void;
}

/** Defines a spawner. `defaults` gives the names and types of the properties that its objects may set. */
export function defineSpawner<Properties extends object>(
  kind: string,
  defaults: Properties,
  spawn: (world: World, object: MapObject, properties: Properties) => void,
): Spawner {
  return { kind, defaults, spawn };
}

/** Options of `spawnObjects`. */
export interface SpawnOptions {
  /** The map's name in errors. */
  readonly file?: string;
  /** Also refuse objects with no kind, and properties that their spawner does not list. */
  readonly strict?: boolean;
  /** Pass over objects whose kind has no spawner, as in a map that was made for another game. */
  readonly ignoreUnknown?: boolean;
}

function isTerrain(object: MapObject, layer: ObjectLayer): boolean {
  if (object.shape === 'point') return false;
  return isCollisionKind(object.kind) || (collisionOf(object) ?? collisionOf(layer) ?? 'none') !== 'none';
}

/**
 * Spawns every object of the map that has a kind, in document order. An unknown kind or a mistyped property throws.
 * Objects that are terrain need no spawner.
 */
export function spawnObjects(
  world: World,
  map: TileMap,
  spawners: readonly Spawner[],
  options: SpawnOptions = {},
): void {
  const { file = 'map', strict = false, ignoreUnknown = false } = options;
  const byKind = new Map(spawners.map((spawner) => [spawner.kind, spawner]));
  const kinds = [...byKind.keys()];
  for (const layer of map.layers) {
    if (layer.type !== 'objects') continue;
    for (const placed of layer.objects) {
      if (placed.kind === '' && !strict) continue;
      const object = { ...placed, x: placed.x + layer.offsetX, y: placed.y + layer.offsetY };
      try {
        const spawner = byKind.get(matchName(kinds, object.kind) ?? object.kind);
        if (spawner) {
          const properties = { ...spawner.defaults, ...pickProperties(object.properties, spawner.defaults, strict) };
          spawner.spawn(world, object, properties as never);
        } else if (!ignoreUnknown && !isTerrain(object, layer)) {
          throw new Error(`there is no such kind (known: ${kinds.join(', ')})`);
        }
      } catch (cause) {
        const { column, row } = cellAt(map, object.x, object.y);
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`${file}: "${object.kind}" at column ${column}, row ${row}: ${reason}`, { cause });
      }
    }
  }
}
