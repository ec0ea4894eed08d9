// The chamber of a date, with the run that proves it. A link names only the date, so what this gives for a date must
// never change: see docs/daily.md.
import { createRandom, type Random, type World } from '@lostgame/engine';
import type { LevelDocument } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { writeLevelFile } from '../rules/level/write-level';
import { compileLevel, createRun } from '../rules/run/create-run';
import { replayOf } from '../rules/run/recording';
import type { RunReplay } from '../rules/run/run-replay';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { CurrentLevel, isOver, Run } from '../rules/state/run';
import { Formation } from '../rules/things/formation-state';
import { HERO } from '../rules/tuning';
import { entitiesWith, pointOf } from '../solver/places';
import { dayNumber, isDate } from './dates';
import { DOORMAN } from './patterns/doorman';
import { GIVE_AND_GO } from './patterns/give-and-go';
import { LAY_UP } from './patterns/lay-up';
import { ORDER_OF_LIGHTING } from './patterns/order-of-lighting';
import type { Form, Solution } from './patterns/pattern';
import { PRISON_BREAK } from './patterns/prison-break';
import { STEPPING_STONE } from './patterns/stepping-stone';
import { Rehearsal } from './proof/rehearsal';
import { demand, seesStar, sinksStraight, Unfit } from './proof/shots';
import { drawTerrain } from './room/draw-terrain';
import { mirrorRow, mirrorThing } from './room/mirror';
import { Room } from './room/room';
import { billOf, type PatternName } from './schedule';

const FORMS: Readonly<Record<PatternName, readonly Form[]>> = {
  layUp: LAY_UP,
  doorman: DOORMAN,
  giveAndGo: GIVE_AND_GO,
  orderOfLighting: ORDER_OF_LIGHTING,
  steppingStone: STEPPING_STONE,
  prisonBreak: PRISON_BREAK,
};

/** Rooms that are drawn in one form before the pattern's next is tried, and in all. */
const ATTEMPTS = { form: 12, all: 96 };
const DIFFICULTY = 'bold';

export interface Daily {
  readonly date: string;
  readonly document: LevelDocument;
  readonly par: number;
  /** A perfect run at par. */
  readonly proof: RunReplay;
  /** How many rooms were drawn. */
  readonly attempts: number;
}

/** Chance may put a thing in rock, which the rules refuse. */
function worldOf(text: string, date: string): World {
  try {
    return createRun(compileLevel(text, { file: `${date}.toml` }));
  } catch (cause) {
    throw new Unfit('the rules refuse it', { cause });
  }
}

function prove(world: World, solution: Solution, isMirrored: boolean): RunReplay {
  const level = world.resource(CurrentLevel);
  for (const ball of entitiesWith(world, Formation)) {
    demand(!seesStar(world, pointOf(world, ball)), 'a formation sees a star');
    demand(!sinksStraight(world, ball, level.par - level.total + 1), 'straight shots reach par');
  }
  const wren = new Rehearsal(world, isMirrored);
  solution.play(wren);
  demand(world.get(heroOf(world), Health).points === HERO.health, 'she is hurt');
  wren.pilot.holdUntil(0, 600, () => isOver(world));
  const { phase, strokes } = world.resource(Run);
  demand(phase === 'won' && strokes === level.par, 'the run is no win at par');
  return replayOf(world, wren.pilot.inputs());
}

/** Draws one room and plays it. It throws Unfit if the room will not do. */
function attempt(date: string, form: Form, random: Random): Omit<Daily, 'attempts'> {
  const room = new Room(random);
  const isMirrored = random.chance(0.5);
  const solution = form(room);
  const { par, skills = [] } = solution;
  const rows = drawTerrain(room);
  const file: LevelFile = {
    name: date,
    kind: 'chamber',
    theme: billOf(date).theme,
    difficulty: DIFFICULTY,
    seed: random.int(1, 99_999),
    skills: [...skills],
    moves: ['dash'],
    rule: 'star',
    par,
    things: isMirrored ? room.things.map(mirrorThing) : room.things,
    terrain: `${(isMirrored ? rows.map(mirrorRow) : rows).join('\n')}\n`,
  };
  const text = writeLevelFile(file);
  const proof = prove(worldOf(text, date), solution, isMirrored);
  return { date, document: { text, difficulty: DIFFICULTY }, par, proof };
}

/** Yields after each room that will not do, so that a caller on the page can let a frame be drawn. */
export function* dailyAttempts(date: string): Generator<void, Daily> {
  if (!isDate(date))
    throw new Error(`"${date}" is not a date of the calendar. Write one as YYYY-MM-DD, such as 2027-03-14.`);
  const { pattern, round } = billOf(date);
  const forms = FORMS[pattern];
  const random = createRandom(dayNumber(date));
  for (let tried = 0; tried < ATTEMPTS.all; tried++) {
    const form = forms.at((round + Math.floor(tried / ATTEMPTS.form)) % forms.length) ?? forms[0];
    try {
      return { ...attempt(date, form, random), attempts: tried + 1 };
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
    }
    yield;
  }
  throw new Error(`No chamber could be made for ${date}.`);
}

export function generateDaily(date: string): Daily {
  const attempts = dailyAttempts(date);
  for (;;) {
    const { done, value } = attempts.next();
    if (done) return value;
  }
}
