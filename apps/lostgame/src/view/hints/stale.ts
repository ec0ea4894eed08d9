// A hint is stale once what it asks for has been done, or cannot be done any more.
import { type Entity, hypot, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';
import { nearestBall } from '../../rules/hero/aim';
import { canRewind, rewind } from '../../rules/skills/rewind';
import { heroOf } from '../../rules/state/hero';
import { Skills } from '../../rules/state/mana';
import { CurrentLevel, Run } from '../../rules/state/run';
import { Formation } from '../../rules/things/formation-state';
import { Gate } from '../../rules/things/gate';
import type { HintTopic } from '../../rules/things/hint-topics';
import { Switch } from '../../rules/things/switch';
import { AIM } from '../../rules/tuning';

/** Pixels from a signpost to the formations and switches that it speaks of. */
const SIGN_RANGE = 200;

const SHOT_LESSONS: ReadonlySet<HintTopic> = new Set([
  'bolt',
  'boltUp',
  'bank',
  'airAim',
  'chain',
  'orbit',
  'magnet',
  'bend',
]);

/** Whether Rewind would take the last stroke back now. */
export function canTakeBack(world: WorldReader): boolean {
  return !world.rewinding && canRewind(world) && world.resource(Skills).mana >= rewind.cost;
}

/** Whether there are formations at home near a point, and all are counted or lost for good. */
function areFormationsGone(world: WorldReader, x: number, y: number): boolean {
  const { state, homeX, homeY } = world.columns(Formation);
  const near = [...world.rows(Formation)].filter((row) => hypot(homeX[row] - x, homeY[row] - y) <= SIGN_RANGE);
  return near.length > 0 && near.every((row) => state[row] === 'counted' || state[row] === 'lost');
}

function areSwitchesOn(world: WorldReader, x: number, y: number): boolean {
  const place = world.columns(Position);
  const near = [...world.rows(Switch)].filter((row) => hypot(place.x[row] - x, place.y[row] - y) <= SIGN_RANGE);
  return near.length > 0 && near.every((row) => world.columns(Switch).on[row]);
}

/** Whether the guarded gate nearest to a point is open. */
function areGuardsBeaten(world: WorldReader, x: number, y: number): boolean {
  const place = world.columns(Position);
  const { guards, open } = world.columns(Gate);
  const away = (row: number): number => hypot(place.x[row] - x, place.y[row] - y);
  const [nearest] = world
    .rows(Gate)
    .filter((row) => guards[row] > 0)
    .sort((a, b) => away(a) - away(b));
  return nearest !== undefined && Boolean(open[nearest]);
}

/** Whether the signpost at (x, y) has nothing left to say. */
export function isStale(world: WorldReader, topic: HintTopic, x: number, y: number): boolean {
  // Its signpost prepares the first shot. From then on Rewind is offered only after a miss.
  if (topic === 'rewind') return world.resource(Run).strokes > 0;
  if (topic === 'gate') return areSwitchesOn(world, x, y);
  if (topic === 'guards') return areGuardsBeaten(world, x, y);
  if (topic === 'objective') return world.resource(Run).counted >= world.resource(CurrentLevel).pass;
  const isFormation = (ball: Entity): boolean => world.has(ball, Formation);
  if (topic === 'magnet' && nearestBall(world, heroOf(world), AIM.leash, isFormation) !== NO_ENTITY) return true;
  return SHOT_LESSONS.has(topic) && areFormationsGone(world, x, y);
}
