// A game's names for the parts of an input frame: a bit for each action, and a place for each axis.
import {
  AXIS_STEPS,
  acceptFrame,
  longForm,
  MAX_AXES,
  MAX_POINTER,
  type PlayerInput,
  POINTER_STEPS,
  type PointerPosition,
  quantise,
} from './input-frame';
import type { PlayerState } from './input-state';

const MAX_ACTIONS = 31;

/** A game's named actions. Their order fixes their bits, so add new ones at the end to keep replays valid. */
export interface Actions<Name extends string> {
  readonly names: readonly Name[];
  bit(name: Name): number;
  /** The input in which exactly these actions are held. */
  pack(...names: Name[]): number;
  /** The actions held in an input. */
  unpack(input: PlayerInput): Name[];
}

/** The analog controls that a game reads. */
export interface AnalogOptions<Axis extends string> {
  /** Up to 8 names, such as `aimX` and `aimY` for a stick. Add new ones at the end to keep replays valid. */
  readonly axes?: readonly Axis[];
  /** Whether devices report where the mouse or a finger is. */
  readonly pointer?: boolean;
}

/** Actions that come with axes, a pointer or both. */
export interface AnalogActions<Name extends string, Axis extends string = never> extends Actions<Name> {
  readonly axes: readonly Axis[];
  readonly pointer: boolean;
  /** One player's input for a tick. Axes and pointer are rounded to their steps and kept within their ranges. */
  frame(values: {
    readonly buttons?: number;
    readonly axes?: { readonly [Key in Axis]?: number };
    readonly pointer?: PointerPosition;
  }): PlayerInput;
}

/** One player's input in the current tick, by name. */
export interface ActionReader<Name extends string, Axis extends string = never> {
  held(name: Name): boolean;
  /** Went down since systems last ran. */
  pressed(name: Name): boolean;
  /** Came up since systems last ran. */
  released(name: Name): boolean;
  /** An analog axis, from -1 to 1. */
  axis(name: Axis): number;
  /** -1, 0 or 1. */
  axis(negative: Name, positive: Name): number;
  /** Where the player points, in world units, or undefined while they point at nothing. */
  pointer(): PointerPosition | undefined;
}

/** Checks a list of names, and returns the function that finds a name's place in it. */
function indexNames(names: readonly string[], max: number, one: string, many: string): (name: string) => number {
  if (names.length > max) throw new Error(`${names.length} ${many} were given; the most is ${max}.`);
  const places = new Map(names.map((name, index) => [name, index]));
  if (places.size < names.length) throw new Error(`An ${one} is named twice in: ${names.join(', ')}.`);
  return (name) => {
    const found = places.get(name);
    if (found !== undefined) return found;
    throw new Error(`There is no ${one} "${name}". The ${many} are: ${names.join(', ') || 'none'}.`);
  };
}

const indexAxes = (axes: readonly string[]): ((name: string) => number) => indexNames(axes, MAX_AXES, 'axis', 'axes');

/** Defines up to 31 named actions and, with `analog`, axes and a pointer beside them. */
export function defineActions<const Name extends string>(names: readonly Name[]): Actions<Name>;
export function defineActions<const Name extends string, const Axis extends string = never>(
  names: readonly Name[],
  analog: AnalogOptions<Axis>,
): AnalogActions<Name, Axis>;
export function defineActions(
  names: readonly string[],
  analog?: AnalogOptions<string>,
): Actions<string> | AnalogActions<string, string> {
  const actionIndex = indexNames(names, MAX_ACTIONS, 'action', 'actions');
  const bit = (name: string): number => 1 << actionIndex(name);
  const actions: Actions<string> = {
    names,
    bit,
    pack: (...held) => held.reduce((input, name) => input | bit(name), 0),
    unpack: (input) => names.filter((name) => longForm(input).buttons & bit(name)),
  };
  if (!analog) return actions;
  const { axes: axisNames = [], pointer: hasPointer = false } = analog;
  const axisIndex = indexAxes(axisNames);
  const place = (value: number): number => quantise(value, POINTER_STEPS, MAX_POINTER);
  return {
    ...actions,
    axes: axisNames,
    pointer: hasPointer,
    frame({ buttons = 0, axes: named = {}, pointer, ...unknown }): PlayerInput {
      const values = axisNames.map(() => 0);
      for (const [name, value = 0] of Object.entries(named)) values[axisIndex(name)] = quantise(value, AXIS_STEPS, 1);
      const axes = values.some((value) => value !== 0) ? values : undefined;
      const point = pointer && { x: place(pointer.x), y: place(pointer.y) };
      const input = acceptFrame({ buttons, axes, pointer: point, ...unknown });
      return axes || pointer ? input : buttons;
    },
  };
}

export function createActionReader(
  actions: Actions<string> | AnalogActions<string, string>,
  state: PlayerState,
): ActionReader<string, string> {
  const { bit } = actions;
  const axisIndex = indexAxes('axes' in actions ? actions.axes : []);
  const held = (name: string): boolean => (state.held & bit(name)) !== 0;
  return {
    held,
    pressed: (name) => (state.pressed & bit(name)) !== 0,
    released: (name) => (state.released & bit(name)) !== 0,
    axis(name: string, positive?: string): number {
      if (positive !== undefined) return Number(held(positive)) - Number(held(name));
      const index = axisIndex(name);
      return state.axes?.[index] ?? 0;
    },
    pointer(): PointerPosition | undefined {
      if ('pointer' in actions && actions.pointer) return state.pointer && { ...state.pointer };
      throw new Error('These actions have no pointer. Define them with `{ pointer: true }`.');
    },
  };
}
