// A loaded LDtk project: its levels, and ways to find one or to follow a reference.
import { AssetError } from '../asset-error';
import { shorten } from '../place';
import { nameKey } from '../property-lookup';
import type { MapObject, TileMap } from '../tile-map';

/** One level of an LDtk project. */
export interface LdtkLevel {
  readonly name: string;
  /** Stays the same when the level is renamed. */
  readonly iid: string;
  /** The name of its world: `World` in a project that has only one. */
  readonly world: string;
  /** Its place in its world and its size, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Levels that lie over others have a greater depth. */
  readonly depth: number;
  /** The levels that touch it. A direction is a compass point such as `n` or `se`, or else `<`, `>` or `o` for overlaps. */
  readonly neighbours: readonly { readonly direction: string; readonly iid: string }[];
  /** Its origin is the level's top left corner, and its properties are the level's fields. */
  readonly map: TileMap;
}

/** An entity, and the level that it is in. The object's place includes its layer's offset. */
export interface LdtkEntity {
  readonly level: LdtkLevel;
  readonly object: MapObject;
}

/** What `loadLdtkProject` gives. */
export interface LdtkProject {
  /** World by world, in the project's order. */
  readonly levels: readonly LdtkLevel[];
  /** Finds a level by its name, by `world/name` or by its iid. Throws if there is none, or more than one. */
  level(name: string): LdtkLevel;
  /** Finds an entity in any level, by the id that a reference holds or by its iid. */
  entity(id: number | string): LdtkEntity | undefined;
}

function fullName({ world, name }: LdtkLevel): string {
  return `${world}/${name}`;
}

export function createProject(file: string, levels: readonly LdtkLevel[]): LdtkProject {
  const entities = new Map<number | string, LdtkEntity>();
  for (const level of levels) {
    for (const layer of level.map.layers) {
      for (const placed of layer.type === 'objects' ? layer.objects : []) {
        const entity = { level, object: { ...placed, x: placed.x + layer.offsetX, y: placed.y + layer.offsetY } };
        entities.set(placed.id, entity);
        if (placed.name) entities.set(placed.name, entity);
      }
    }
  }
  const named = (matches: (name: string) => boolean): LdtkLevel[] =>
    levels.filter((level) => [level.name, fullName(level)].some(matches));
  return {
    levels,
    level(name) {
      let found = named((each) => each === name);
      if (found.length === 0) found = levels.filter(({ iid }) => iid === name);
      if (found.length === 0) found = named((each) => nameKey(each) === nameKey(String(name)));
      if (found.length === 1) return found[0];
      const choices = found.length > 0 ? found.map(fullName) : levels.map((level) => level.name);
      const fault =
        found.length > 0 ? `several levels are called "${name}"; say which` : `there is no level "${name}"; it has`;
      throw new AssetError(file, `${fault}: ${shorten(choices.join(', ')) || 'none'}`);
    },
    entity: (id) => entities.get(id),
  };
}
