// A thing is anything that a level can place. Its definition says all that the game must know of it but how it looks.
import {
  type BallTrace,
  defineSpawner,
  type Entity,
  type MapObject,
  type Plugin,
  type Spawner,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import type { ThingSchema } from '../level/compile';
import type { Properties, ValuesOf } from '../level/properties';
import { TILE } from '../tuning';

/** The farthest that a ball goes in a tick, in pixels. */
export const LONGEST_STEP = 16;

/** A `lift` throws or carries the hero, but she cannot stand on it. */
export type CellKind = 'lift' | 'floor' | 'wall';

/** Marks the cells from `top` down to `bottom` across `width`, centred on `x`. All are in pixels. */
export type MarkCells = (kind: CellKind, x: number, width: number, top: number, bottom?: number) => void;

/** What the solver must know of a thing to find its way past it. */
export interface SolverFacts {
  /** Marks the cells that the thing makes different from the terrain. */
  cells?(world: WorldReader, mark: MarkCells): void;
  /** The part of its state that tells two otherwise equal search states apart. */
  key?(world: WorldReader): string | number;
  /** Ways of standing still that are worth trying now. `cost` is what the search charges for one, in ticks. */
  waits?(world: WorldReader): readonly { readonly ticks: number; readonly cost?: number }[];
  /** The rows of those that are worth a shot now. */
  worthAShot?(world: WorldReader): readonly number[];
  /** The one near the hero that is worth a swing, or NO_ENTITY. */
  target?(world: WorldReader): Entity;
}

/** The properties that say how many cells a thing covers, going each way from its own. */
export type Spans = Readonly<Partial<Record<'right' | 'down' | 'up', string>>>;

interface ThingFacts<Kind extends string> extends Omit<ThingSchema, 'properties'> {
  readonly kind: Kind;
  /** The animation that stands for it in a palette or on a plan. */
  readonly icon: string;
  /** For the editor. By default `width` or `length` goes right, and `height` down. */
  spans?(values: Readonly<Record<string, unknown>>): Spans;
  /** For the editor, which hides them: the properties that do nothing while the others have these values. */
  unused?(values: Readonly<Record<string, unknown>>): readonly string[];
  /** The scenery that must keep away: `lamps`, which look like treasure, or `all` that is large too. */
  readonly keepClear?: 'lamps' | 'all';
  /** Installed in every run. Things may share a plugin. */
  readonly rules?: Plugin;
  /** For a thing that a passing ball changes: how many ticks of a trace are still exact. The aim line ends there. */
  exactTicks?(world: WorldReader, ball: Entity, trace: BallTrace): number;
  readonly solver?: SolverFacts;
}

export interface Thing<Kind extends string = string> extends ThingFacts<Kind>, Pick<ThingSchema, 'properties'> {
  readonly spawner: Spawner;
}

interface ThingDefinition<Kind extends string, Table extends Properties> extends ThingFacts<Kind> {
  readonly properties?: Table;
  /** `at` is the centre of its cell. An error thrown here is reported with the file and the cell. */
  spawn(world: World, at: MapObject, values: ValuesOf<Table>): void;
}

export function defineThing<const Kind extends string, Table extends Properties>({
  spawn,
  properties,
  ...facts
}: ThingDefinition<Kind, Table>): Thing<Kind> {
  const table: Properties = properties ?? {};
  const defaults = Object.fromEntries(Object.entries(table).map(([name, property]) => [name, property.default]));
  return { ...facts, properties: table, spawner: defineSpawner(facts.kind, defaults as ValuesOf<Table>, spawn) };
}

/** The y of the bottom of the cell that a thing is placed in. */
export function floorOf(at: MapObject): number {
  return at.y + TILE / 2;
}

/** The centre of a box of this height standing in the thing's cell. */
export function standingAt(at: MapObject, height: number): { x: number; y: number } {
  return { x: at.x, y: floorOf(at) - height / 2 };
}

/** The x of the middle of something that starts in the thing's cell and is `tiles` wide. */
export function middleOf(at: MapObject, tiles: number): number {
  return at.x + ((tiles - 1) * TILE) / 2;
}
