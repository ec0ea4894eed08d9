// An iron formation counts like any other, but it falls, rolls and holds down plates.
import { Ball, defineComponent, definePlugin, Position, Terrain, type World } from '@lostgame/engine';
import { BallKnocked, Flight } from '../state/flight';
import { FORMATION, IRON } from '../tuning';
import { formationRules, sendHome, spawnFormation } from './formation';
import { Formation } from './formation-state';
import { isIronOnPlate, Plate } from './plate-state';
import { defineThing, standingAt } from './thing';

/** `struck` is whether she has moved it since it was at home, and `movingTicks` how long it has not been still. */
export const Iron = defineComponent('Iron', { struck: false, movingTicks: 0 });

function followIron(world: World): void {
  world.each([Iron, Formation, Ball, Position], (iron, formation, ball, { x, y }, entity) => {
    iron.movingTicks = ball.vx !== 0 || ball.vy !== 0 ? iron.movingTicks + 1 : 0;
    // Bumpers and rifts could keep it going for ever.
    if (iron.movingTicks > IRON.restlessTicks) sendHome(world, entity);
    ball.gravity = ball.ghost ? 0 : IRON.gravity;
    if (formation.state === 'homing' || formation.state === 'reforming') {
      iron.struck = false;
      world.add(entity, Flight());
    }
    if (formation.state !== 'loose' || iron.movingTicks > 0) return;
    iron.struck ||= world.get(entity, Flight).paid;
    // Where it falls by itself is its home, or it would go back up and fall again and again.
    if (!iron.struck) Object.assign(formation, { homeX: x, homeY: y });
    if (world.rows(Plate).some((row) => isIronOnPlate(world, row, x, y))) formation.ticks = 0;
  });
}

const rules = definePlugin('iron', [formationRules], (world) => {
  world.system('think', followIron);
  world.on(BallKnocked, ({ entity }) => {
    if (world.has(entity, Iron)) world.get(entity, Iron).struck = true;
  });
});

export const iron = defineThing({
  kind: 'iron',
  icon: 'iron/roll',
  keepClear: 'all',
  isFormation: true,
  rules,
  spawn(world, at) {
    const size = 2 * FORMATION.radius;
    // It is larger than a cell, so in one on the floor it is stood on that floor.
    const { x, y } = world.resource(Terrain).overlapsSolid(at.x, at.y, size, size) ? standingAt(at, size) : at;
    const entity = spawnFormation(world, x, y);
    const { gravity, restitution, mass } = IRON;
    Object.assign(world.get(entity, Ball), { gravity, restitution, mass });
    world.add(entity, Iron());
  },
});
