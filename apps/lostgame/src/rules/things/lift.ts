import { Body, defineComponent, defineEvent, definePlugin, Position, TICK_SECONDS, type World } from '@lostgame/engine';
import { Health, Status } from '../state/health';
import { begin, Hero, heroOf, isPresent } from '../state/hero';
import { CurrentLevel, Run, Score } from '../state/run';
import { HERO, SCORE } from '../tuning';
import { defineThing, floorOf } from './thing';

/** Its Position is the middle of its floor. `openedAt` is a world time, or -1. */
export const Lift = defineComponent('Lift', { openedAt: -1 });
export const LiftOpened = defineEvent('LiftOpened');
export const LevelCleared = defineEvent<{ readonly x: number; readonly y: number }>('LevelCleared');

/** She must stand this near its middle, so that nobody leaves by brushing past the door. */
const DOORWAY = 9;

function runLift(world: World): void {
  const entity = world.first(Lift);
  const state = world.get(entity, Lift);
  const run = world.resource(Run);
  if (run.counted < world.resource(CurrentLevel).pass) return;
  if (state.openedAt < 0) {
    state.openedAt = world.time;
    world.emit(LiftOpened, undefined);
  }
  const { x, y } = world.get(entity, Position);
  const rider = heroOf(world);
  const at = world.get(rider, Position);
  const body = world.get(rider, Body);
  const inside = Math.abs(at.x - x) <= DOORWAY && Math.abs(at.y + HERO.height / 2 - y) <= 2 && body.grounded;
  if (!inside || !isPresent(world.get(rider, Hero))) return;
  begin(world.get(rider, Hero), 'cheer');
  body.vx = 0;
  world.add(rider, Status());
  Object.assign(world.get(rider, Health), { immune: true, invincibleTicks: 0 });
  run.phase = 'cleared';
  world.resource(Score).time = Math.max(0, Math.floor(SCORE.parSeconds - world.tick * TICK_SECONDS)) * SCORE.second;
  world.emit(LevelCleared, { x, y });
}

const rules = definePlugin('lift', [], (world) => world.system('end', runLift));

export const lift = defineThing({
  kind: 'lift',
  mark: 'L',
  icon: 'lift/closed',
  keepClear: 'all',
  rules,
  spawn(world, at) {
    world.spawn(Position({ x: at.x, y: floorOf(at) }), Lift());
  },
});
