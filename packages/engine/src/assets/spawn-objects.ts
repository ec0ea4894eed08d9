// Map objects become entities through spawners: one for each kind of object, with typed properties.
import type { World } from '../core';
import type { MapObject, TileMap } from './tile-map';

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

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' ? 'class' : typeof value;
}

/** Tiled writes only the members of a class that were changed. */
function withDefaults(defaults: unknown, value: unknown): unknown {
  if (typeOf(defaults) !== 'class' || typeOf(value) !== 'class') return value;
  const known = new Map(Object.entries(Object(defaults)));
  const given = Object.entries(Object(value)).map(([name, member]) => [name, withDefaults(known.get(name), member)]);
  return Object.fromEntries([...known, ...given]);
}

function propertiesOf(object: MapObject, { defaults }: Spawner, strict: boolean): object {
  const known = new Map(Object.entries(defaults));
  const given = Object.entries(object.properties);
  for (const [name, value] of given) {
    if (!known.has(name)) {
      if (strict) throw new Error(`it has no property "${name}" (known: ${[...known.keys()].join(', ') || 'none'})`);
    } else if (typeOf(value) !== typeOf(known.get(name))) {
      throw new Error(`"${name}" must be a ${typeOf(known.get(name))}, but is ${JSON.stringify(value)}`);
    }
  }
  return Object(withDefaults(defaults, Object.fromEntries(given.filter(([name]) => known.has(name)))));
}

/** Spawns every object of the map that has a kind, in document order. An unknown kind or a mistyped property throws. */
export function spawnObjects(
  world: World,
  map: TileMap,
  spawners: readonly Spawner[],
  options: SpawnOptions = {},
): void {
  const { file = 'map', strict = false, ignoreUnknown = false } = options;
  const byKind = new Map(spawners.map((spawner) => [spawner.kind, spawner]));
  for (const layer of map.layers) {
    if (layer.type !== 'objects') continue;
    for (const placed of layer.objects) {
      if ((placed.kind === '' && !strict) || (ignoreUnknown && !byKind.has(placed.kind))) continue;
      const object = { ...placed, x: placed.x + layer.offsetX, y: placed.y + layer.offsetY };
      try {
        const spawner = byKind.get(object.kind);
        if (!spawner) throw new Error(`there is no such kind (known: ${[...byKind.keys()].join(', ')})`);
        spawner.spawn(world, object, propertiesOf(object, spawner, strict) as never);
      } catch (cause) {
        const cell = `column ${Math.floor(object.x / map.tileWidth)}, row ${Math.floor(object.y / map.tileHeight)}`;
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new Error(`${file}: "${object.kind}" at ${cell}: ${reason}`, { cause });
      }
    }
  }
}
