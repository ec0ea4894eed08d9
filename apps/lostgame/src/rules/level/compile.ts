// Compiles a level file to the engine's map model: one terrain grid, the shared things, and one difficulty's own.
import { clamp, type MapLayer, type MapObject, parseTextMap } from '@lostgame/engine';
import { TILE } from '../tuning';
import type { Difficulty, Level } from './level';
import { expectation, type Properties } from './properties';
import { difficultiesOf, LEVEL_LIMITS, type LevelFile, type Patch, type PlacedThing, readLevelFile } from './schema';

/** The terrain's characters. A space and a full stop are open. */
export const TERRAIN = {
  '#': 'solid',
  I: { kind: 'solid', properties: { grip: 0.15 } },
  '/': 'slope-up',
  '\\': 'slope-down',
  '=': 'thin',
  '^': 'spikes',
  '~': 'edge',
  '%': 'secret',
};

/** The kinds that a level has at most one of. */
export const SINGLE_KINDS: readonly string[] = ['start', 'lift'];

/** What a level file needs to know of a kind of thing. */
export interface ThingSchema {
  readonly kind: string;
  /** The character that places it in the terrain grid, if it has one. */
  readonly mark?: string;
  readonly properties: Properties;
  /** Whether it counts in the level's total. */
  readonly isFormation?: boolean;
  /** How many formations it gives up in play, which count in the total too. */
  readonly yields?: number;
  /** How many rigid bodies it is made of: a number, or the name of the property that says. */
  readonly rigidBodies?: number | string;
}

/** The things and skills that a level may name. */
export interface Vocabulary {
  readonly things: readonly ThingSchema[];
  readonly skills: readonly string[];
}

export interface CompileOptions {
  /** Names the file in errors, and the level if it has no name. */
  readonly file: string;
  /** The file's own by default. */
  readonly difficulty?: Difficulty;
  /** Only for a shipped level. Replays of any other level carry its text. */
  readonly id?: string;
}

/** The terrain with the patches written over it, all rows equally long. */
export function patchedRows(terrain: string, patches: readonly Patch[], file: string): string[] {
  const lines = terrain.replace(/\n$/, '').split('\n');
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const { columns, rows: maxRows } = LEVEL_LIMITS;
  if (width > columns || lines.length > maxRows) {
    throw new Error(`${file}: the terrain is ${width}×${lines.length} cells, and the limit is ${columns}×${maxRows}.`);
  }
  const rows = lines.map((line) => line.padEnd(width));
  for (const { at, cells } of patches) {
    const [column, row] = at;
    if (row >= rows.length || column + cells.length > width) {
      throw new Error(`${file}: the patch at column ${column}, row ${row} lies outside the terrain.`);
    }
    rows[row] = rows[row].slice(0, column) + cells + rows[row].slice(column + cells.length);
  }
  return rows;
}

function objectOf({ kind, at: [column, row], ...properties }: PlacedThing, id: number): MapObject {
  const place = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE, width: 0, height: 0, rotation: 0 };
  return { id, name: '', kind, shape: 'point', ...place, visible: true, properties };
}

/** Why a thing cannot stand as it is placed, or undefined if it can. */
export function faultOf({ kind, x, y, properties }: MapObject, { map }: Level, known: Vocabulary): string | undefined {
  const schema = known.things.find((thing) => thing.kind === kind);
  if (!schema) return `there is no such kind (known: ${known.things.map((thing) => thing.kind).join(', ')})`;
  const inside = x >= 0 && y >= 0 && x < map.width * TILE && y < map.height * TILE;
  if (!inside) return `it lies outside the ${map.width}×${map.height} terrain`;
  for (const [name, value] of Object.entries(properties)) {
    if (!Object.hasOwn(schema.properties, name)) {
      return `it has no property "${name}" (known: ${Object.keys(schema.properties).join(', ') || 'none'})`;
    }
    const expected = expectation(schema.properties[name], value);
    if (expected) return `"${name}" must be ${expected}, but is ${typeof value === 'string' ? `"${value}"` : value}`;
  }
  return undefined;
}

export function rigidBodiesOf(
  { kind, properties }: Pick<MapObject, 'kind' | 'properties'>,
  known: readonly ThingSchema[],
): number {
  const schema = known.find((thing) => thing.kind === kind);
  const count = schema?.rigidBodies ?? 0;
  return typeof count === 'number' ? count : Number(properties[count] ?? schema?.properties[count].default);
}

/** The lift of a chamber is only for leaving early. */
export function needsLift({ kind, pass, total }: Level): boolean {
  return kind === 'gallery' || pass < total;
}

/** Throws the first reason why an assembled level cannot be played. */
export function check(level: Level, known: Vocabulary): void {
  const { file, things, skills, pass, total } = level;
  if (things.length > LEVEL_LIMITS.things) {
    throw new Error(`${file}: the level has ${things.length} things, and the limit is ${LEVEL_LIMITS.things}.`);
  }
  const unknown = skills.find((skill) => !known.skills.includes(skill));
  if (unknown !== undefined) {
    throw new Error(`${file}: there is no skill "${unknown}" (known: ${known.skills.join(', ')}).`);
  }
  for (const thing of things) {
    const fault = faultOf(thing, level, known);
    const cell = `column ${Math.floor(thing.x / TILE)}, row ${Math.floor(thing.y / TILE)}`;
    if (fault) throw new Error(`${file}: "${thing.kind}" at ${cell}: ${fault}.`);
  }
  if (level.landmark) {
    const [column, row] = level.landmark.at;
    const isOnMap = level.rows[Math.floor(row)]?.[Math.floor(column)] !== undefined;
    if (!isOnMap) throw new Error(`${file}: landmark.at: column ${column}, row ${row} is outside the map.`);
  }
  const bodies = things.reduce((sum, thing) => sum + rigidBodiesOf(thing, known.things), 0);
  if (bodies > LEVEL_LIMITS.rigidBodies) {
    const limit = LEVEL_LIMITS.rigidBodies;
    throw new Error(`${file}: the level has ${bodies} crates, boulders and planks, and the limit is ${limit}.`);
  }
  for (const kind of SINGLE_KINDS) {
    const found = things.filter((thing) => thing.kind === kind).length;
    if (found === 0 && kind === 'lift' && !needsLift(level)) continue;
    if (found !== 1) throw new Error(`${file}: a level needs exactly one ${kind}, but this has ${found}.`);
  }
  if (total === 0) throw new Error(`${file}: a level needs a formation, but this has none.`);
  if (pass > total) throw new Error(`${file}: the pass mark is ${pass}, but there are only ${total} formations.`);
}

/** The level that a file describes, playable or not. It has no `document`. */
export function assemble(source: LevelFile, { file, id, ...options }: CompileOptions, known: Vocabulary): Level {
  const offered = difficultiesOf(source);
  const difficulty = options.difficulty ?? offered[0];
  if (!offered.includes(difficulty)) throw new Error(`${file}: there is no [${difficulty}] table.`);
  const variant = source[difficulty];
  const rows = patchedRows(source.terrain, variant?.patches ?? [], file);
  const objects = Object.fromEntries(known.things.flatMap(({ mark, kind }) => (mark ? [[mark, kind]] : [])));
  const grid = parseTextMap(`\n${rows.join('\n')}`, { tileSize: TILE, tiles: TERRAIN, objects, file });
  const marked = grid.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const listed = [...source.things, ...(variant?.things ?? [])];
  const things = [...marked, ...listed.map((thing, index) => objectOf(thing, marked.length + index + 1))];
  const layers = grid.layers.map(
    (layer): MapLayer => (layer.type === 'objects' ? { ...layer, objects: things } : layer),
  );
  const name = source.name ?? file.replace(/^.*[\\/]|\.toml$/gi, '');
  const worth = new Map(known.things.map(({ kind, isFormation, yields = 0 }) => [kind, isFormation ? 1 : yields]));
  const total = things.reduce((sum, { kind }) => sum + (worth.get(kind) ?? 0), 0);
  const {
    rule = 'either',
    pass = total,
    par = total,
    feat,
    tutorial = false,
    route = [],
    featRoute = [],
    plainRoute = [],
    back = [],
  } = { ...source, ...variant };
  return {
    id: id ?? name,
    document: undefined,
    file,
    name,
    kind: source.kind,
    theme: source.theme,
    seed: source.seed,
    difficulty,
    rule,
    pass,
    total,
    par,
    feat,
    skills: source.skills,
    canDash: source.moves.includes('dash'),
    canWallJump: source.moves.includes('wall-jump'),
    tutorial,
    rows,
    map: { ...grid, layers },
    things,
    preview: source.preview && [clamp(source.preview[0], 0, grid.width), clamp(source.preview[1], 0, grid.height)],
    landmark: source.landmark,
    route,
    featRoute,
    plainRoute,
    back,
  };
}

/** Errors name the file and the cause. */
export function compile(text: string, options: CompileOptions, known: Vocabulary): Level {
  const level = assemble(readLevelFile(text, options.file), options, known);
  check(level, known);
  return options.id === undefined ? { ...level, document: { text, difficulty: level.difficulty } } : level;
}
