import { Body, defineComponent, defineEvent, definePlugin, NO_ENTITY, Position, type World } from '@lostgame/engine';
import { clearLevel } from '../state/clearing';
import { Hero, heroOf, isPresent } from '../state/hero';
import { CurrentLevel, Run } from '../state/run';
import { HERO } from '../tuning';
import { defineThing, floorOf } from './thing';

/** Its Position is the middle of its floor. `openedAt` is a world time, or -1. */
export const Lift = defineComponent('Lift', { openedAt: -1 });
export const LiftOpened = defineEvent('LiftOpened');

/** She must stand this near its middle, so that nobody leaves by brushing past the door. */
const DOORWAY = 9;

function runLift(world: World): void {
  const entity = world.first(Lift);
  if (entity === NO_ENTITY || world.resource(Run).counted < world.resource(CurrentLevel).pass) return;
  const state = world.get(entity, Lift);
  if (state.openedAt < 0) {
    state.openedAt = world.time;
    world.emit(LiftOpened, undefined);
  }
  const { x, y } = world.get(entity, Position);
  const rider = heroOf(world);
  const at = world.get(rider, Position);
  const body = world.get(rider, Body);
  const inside = Math.abs(at.x - x) <= DOORWAY && Math.abs(at.y + HERO.height / 2 - y) <= 2 && body.grounded;
  if (inside && isPresent(world.get(rider, Hero))) clearLevel(world, x, y, true);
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
