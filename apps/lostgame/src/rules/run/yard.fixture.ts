// A small level for tests of the rules: a walled yard with a pit, whose floor is the top of row 12.
import { type Entity, type EventType, Position, type World } from '@lostgame/engine';
import { stringify } from 'smol-toml';
import { type ControlName, Controls } from '../controls';
import type { CountRule, Difficulty, LevelKind } from '../level/level';
import { Health } from '../state/health';
import { heroOf } from '../state/hero';
import { PLAIN_SET_UP, type RunSetUp } from '../state/run';
import { compileLevel, createRun } from './create-run';

const WALL = '#'.repeat(60);
const AIR = `#${' '.repeat(58)}#`;
const TERRAIN = [
  WALL,
  ...Array<string>(10).fill(AIR),
  '#  L      S                                                #',
  '########################################    ################',
  '########################################    ################',
  '########################################~~~~################',
  '########################################~~~~################',
].join('\n');

/** Every level needs a formation. This one is out of the way, high in the far corner. */
const SPARE = { kind: 'formation', at: [57, 2] };

interface YardOptions {
  readonly kind?: LevelKind;
  readonly path?: Difficulty;
  readonly rule?: CountRule;
  readonly pass?: number;
  readonly skills?: readonly string[];
  readonly patches?: readonly object[];
  readonly setUp?: Partial<RunSetUp>;
}

export interface Yard {
  readonly world: World;
  readonly hero: Entity;
  /** Steps with these controls held. */
  hold(ticks: number, ...controls: ControlName[]): void;
  /** Steps until the condition holds, and gives the ticks it took. It throws after 20 s. */
  until(done: () => unknown, ...controls: ControlName[]): number;
  /** A list that fills with the payloads of an event. */
  heard<Payload>(event: EventType<Payload>): Payload[];
  /** Stands the hero in a column and ends her invincibility. */
  place(column: number): void;
}

/** The hero stands in column 10, past her opening. */
export function yard(things: readonly object[] = [], options: YardOptions = {}): Yard {
  const {
    kind = 'gallery',
    path = 'bold',
    rule = 'either',
    pass = 1,
    skills = ['bolt'],
    patches = [],
    setUp,
  } = options;
  const source = {
    kind,
    skills,
    moves: ['dash'],
    terrain: TERRAIN,
    [path]: { rule, pass, patches, things: [...things, SPARE] },
  };
  const world = createRun(compileLevel(stringify(source), { file: 'yard.toml' }), { ...PLAIN_SET_UP, ...setUp });
  const hero = heroOf(world);
  const made: Yard = {
    world,
    hero,
    hold(ticks, ...controls) {
      for (let tick = 0; tick < ticks; tick++) world.step(Controls.pack(...controls));
    },
    until(done, ...controls) {
      const from = world.tick;
      while (!done()) {
        if (world.tick - from > 1200) throw new Error(`It never happened: ${done}`);
        world.step(Controls.pack(...controls));
      }
      return world.tick - from;
    },
    heard<Payload>(event: EventType<Payload>): Payload[] {
      const payloads: Payload[] = [];
      world.on(event, (payload) => payloads.push(payload));
      return payloads;
    },
    place(column) {
      Object.assign(world.get(hero, Position), { x: (column + 0.5) * 16, y: 12 * 16 - 11 });
      world.get(hero, Health).invincibleTicks = 0;
    },
  };
  made.hold(31);
  return made;
}
