// A tick's whole input is one number: a bit for each named action that is held.

const MOST_ACTIONS = 31;

/** A game's named actions. Their order fixes their bits, so add new ones at the end to keep replays valid. */
export interface Actions<Name extends string> {
  readonly names: readonly Name[];
  bit(name: Name): number;
  /** The input in which exactly these actions are held. */
  pack(...names: Name[]): number;
  /** The actions held in an input. */
  unpack(input: number): Name[];
}

/** The current tick's input, by name. */
export interface ActionReader<Name extends string> {
  held(name: Name): boolean;
  /** Went down since systems last ran. */
  pressed(name: Name): boolean;
  /** Came up since systems last ran. */
  released(name: Name): boolean;
  /** -1, 0 or 1. */
  axis(negative: Name, positive: Name): number;
}

export interface InputState {
  held: number;
  pressed: number;
  released: number;
}

/** Defines up to 31 named actions. */
export function defineActions<const Name extends string>(names: readonly Name[]): Actions<Name> {
  if (names.length > MOST_ACTIONS) throw new Error(`${names.length} actions were given; the most is ${MOST_ACTIONS}.`);
  const bits = new Map(names.map((name, index) => [name, 1 << index]));
  if (bits.size < names.length) throw new Error(`An action is named twice in: ${names.join(', ')}.`);
  const bit = (name: Name): number => {
    const found = bits.get(name);
    if (found === undefined) throw new Error(`There is no action "${name}". The actions are: ${names.join(', ')}.`);
    return found;
  };
  return {
    names,
    bit,
    pack: (...held) => held.reduce((input, name) => input | bit(name), 0),
    unpack: (input) => names.filter((name) => input & bit(name)),
  };
}

export function createActionReader<Name extends string>({ bit }: Actions<Name>, state: InputState): ActionReader<Name> {
  const held = (name: Name): boolean => (state.held & bit(name)) !== 0;
  return {
    held,
    pressed: (name) => (state.pressed & bit(name)) !== 0,
    released: (name) => (state.released & bit(name)) !== 0,
    axis: (negative, positive) => Number(held(positive)) - Number(held(negative)),
  };
}
