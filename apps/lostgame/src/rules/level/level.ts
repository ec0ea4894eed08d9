// A level source is TOML: one terrain grid, the things that every path shares, and a table for each path.
// It compiles to the engine's map model. docs/levels.md describes the format.
import { decodeText, type MapLayer, type MapObject, parseTextMap, type TileMap } from '@lostgame/engine';
import { parse } from 'smol-toml';
import * as v from 'valibot';
import { TILE } from '../tuning';
import { type CountRule, type LevelId, type LevelPlace, mapNameOf, placeOf } from './level-id';

export const SKILL_NAMES = ['bolt', 'magnet', 'rewind'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

const TERRAIN = {
  '#': 'solid',
  I: { kind: 'solid', properties: { grip: 0.15 } },
  '/': 'slope-up',
  '\\': 'slope-down',
  '=': 'thin',
  '^': 'spikes',
  '~': 'edge',
  '%': 'secret',
};

const MARKS = {
  S: 'start',
  L: 'lift',
  C: 'checkpoint',
  X: 'crate',
  B: 'boulder',
  o: 'coin',
  h: 'health',
  m: 'mana',
};

const cell = v.strictTuple([v.number(), v.number()]);
const thing = v.objectWithRest({ kind: v.string(), at: cell }, v.union([v.number(), v.string(), v.boolean()]));
const patch = v.strictObject({ at: v.strictTuple([count(), count()]), cells: v.string() });

function count(): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0));
}

const placement = v.strictObject({
  rule: v.picklist(['either', 'star', 'edge']),
  pass: v.pipe(count(), v.minValue(1)),
  things: v.array(thing),
  patches: v.optional(v.array(patch), []),
  route: v.optional(v.array(v.unknown()), []),
  back: v.optional(v.array(v.unknown()), []),
});

const source = v.strictObject({
  skills: v.array(v.picklist(SKILL_NAMES)),
  moves: v.optional(v.array(v.picklist(['dash', 'wall-jump'])), []),
  preview: v.optional(cell),
  terrain: v.string(),
  things: v.optional(v.array(thing), []),
  serene: v.optional(placement),
  bold: v.optional(placement),
  insane: v.optional(placement),
});

/** One entry, ready to be played. */
export interface Level extends LevelPlace {
  readonly id: LevelId;
  readonly file: string;
  readonly rule: CountRule;
  readonly pass: number;
  readonly total: number;
  readonly skills: readonly SkillName[];
  readonly canDash: boolean;
  readonly canWallJump: boolean;
  /** The terrain grid with the path's patches, all rows equally long. */
  readonly rows: readonly string[];
  readonly map: TileMap;
  /** The map's objects, each a point at the centre of its cell. */
  readonly things: readonly MapObject[];
  /** The column and row at the middle of the launch page's picture. */
  readonly preview: readonly [number, number] | undefined;
  /** Hints for the solver, which reads them itself: for the way to the lift, and for the way back. */
  readonly route: readonly unknown[];
  readonly back: readonly unknown[];
}

function readSource(text: string, file: string): v.InferOutput<typeof source> {
  const toml = decodeText(text, file);
  let data: unknown;
  try {
    data = parse(toml);
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  const result = v.safeParse(source, data);
  if (!result.success) throw new Error(`${file}: ${v.getDotPath(result.issues[0])}: ${result.issues[0].message}`);
  return result.output;
}

function patchedRows(terrain: string, patches: readonly v.InferOutput<typeof patch>[], file: string): string[] {
  const lines = terrain.replace(/\n$/, '').split('\n');
  const width = Math.max(...lines.map((line) => line.length));
  const rows = lines.map((line) => line.padEnd(width));
  for (const {
    at: [column, row],
    cells,
  } of patches) {
    if (row >= rows.length || column + cells.length > width) {
      throw new Error(`${file}: the patch at column ${column}, row ${row} lies outside the terrain.`);
    }
    rows[row] = rows[row].slice(0, column) + cells + rows[row].slice(column + cells.length);
  }
  return rows;
}

function objectOf({ kind, at: [column, row], ...properties }: v.InferOutput<typeof thing>, id: number): MapObject {
  const place = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE, width: 0, height: 0, rotation: 0 };
  return { id, name: '', kind, shape: 'point', ...place, visible: true, properties };
}

function checkThings({ file, things, map, pass, total }: Level): void {
  for (const kind of ['start', 'lift']) {
    const found = things.filter((object) => object.kind === kind).length;
    if (found !== 1) throw new Error(`${file}: a level needs exactly one ${kind}, but this has ${found}.`);
  }
  const outside = things.find(({ x, y }) => !(x >= 0 && y >= 0 && x < map.width * TILE && y < map.height * TILE));
  if (outside) {
    const at = `[${outside.x / TILE - 0.5}, ${outside.y / TILE - 0.5}]`;
    throw new Error(`${file}: the ${outside.kind} at ${at} lies outside the ${map.width}×${map.height} terrain.`);
  }
  if (pass > total) throw new Error(`${file}: the pass mark is ${pass}, but there are only ${total} formations.`);
}

/** Compiles one path of a level source. Errors name the file and the cause. */
export function compileLevel(id: LevelId, text: string, file = `levels/${mapNameOf(id)}.toml`): Level {
  const place = placeOf(id);
  const read = readSource(text, file);
  const placed = read[place.path];
  if (!placed) throw new Error(`${file}: there is no [${place.path}] table.`);
  const rows = patchedRows(read.terrain, placed.patches, file);
  const grid = parseTextMap(`\n${rows.join('\n')}`, { tileSize: TILE, tiles: TERRAIN, objects: MARKS, file });
  const marked = grid.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  const listed = [...read.things, ...placed.things].map((item, index) => objectOf(item, marked.length + index + 1));
  const things = [...marked, ...listed];
  const layers = grid.layers.map(
    (layer): MapLayer => (layer.type === 'objects' ? { ...layer, objects: things } : layer),
  );
  const level: Level = {
    ...place,
    id,
    file,
    rule: placed.rule,
    pass: placed.pass,
    total: things.filter((object) => object.kind === 'formation').length,
    skills: read.skills,
    canDash: read.moves.includes('dash'),
    canWallJump: read.moves.includes('wall-jump'),
    rows,
    map: { ...grid, layers },
    things,
    preview: read.preview,
    route: placed.route,
    back: placed.back,
  };
  checkThings(level);
  return level;
}
