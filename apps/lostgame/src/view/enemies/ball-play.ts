// What shows and sounds when an enemy plays the ball, beyond the enemy's own animation.
import { type Entity, Position, TICK_SECONDS } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { BallSense, EnemyEyedBall } from '../../rules/enemies/ball-sense';
import { Enemy } from '../../rules/enemies/enemy';
import { type BallMove, BallPlayed } from '../../rules/enemies/fair-play';
import { ICE } from '../../rules/enemies/taken-balls';
import { Gaping, isSwallowed, Taken } from '../../rules/state/ball-play';
import { Pip } from '../../rules/state/pip';
import type { ViewContext } from '../context/view-context';
import { castFrame } from '../effects/art';
import { INK } from '../effects/palette';
import { pixel } from '../effects/pixel';
import { PARTICLES } from '../effects/presets';

const FROST: ParticlePreset = { ...PARTICLES.shards, gravity: 240, colours: [0xffffff, 0xcfe0ff, 0x92b0f4] };
const SPRAYS: Partial<Record<BallMove, ParticlePreset>> = {
  curl: PARTICLES.chips,
  rebound: PARTICLES.sparks,
  freeze: FROST,
  thaw: FROST,
  return: PARTICLES.sparks,
  blast: PARTICLES.sparks,
};
/** The moves that send a ball off. */
const KICKS: ReadonlySet<BallMove> = new Set(['rebound', 'spit', 'return', 'blast']);
/** Ticks before it thaws from which ice shows cracks. */
const CRACKING_TICKS = 70;
/** Pixels between the dots of an enemy's gaze. */
const GAZE_GAP = 7;

/** Chevrons that march the way it will spit. */
function drawSpitWay({ view, layers, comfort }: ViewContext, entity: Entity, facing: number): void {
  const march = comfort().reducedMotion ? 0 : (view.elapsed * 24) % 8;
  const y = pixel(view.y(entity)) - 4;
  for (let chevron = 0; chevron < 3; chevron++) {
    const x = pixel(view.x(entity) + facing * (20 + 8 * chevron + march));
    for (let grow = 1; grow >= 0; grow--) {
      for (let row = -3; row <= 3; row++) {
        const left = x - facing * Math.abs(row) - 1 - grow;
        layers.effects.rect(left, y + row - grow, 2 + 2 * grow, 1 + 2 * grow, grow > 0 ? INK.night : INK.paper);
      }
    }
  }
}

/** A dotted line that grows from an enemy to the ball that it wants. */
function drawGaze({ view, layers }: ViewContext, entity: Entity, ball: Entity, ticks: number): void {
  const [x, y] = [view.x(entity), view.y(entity)];
  const [dx, dy] = [view.x(ball) - x, view.y(ball) - y];
  const length = Math.hypot(dx, dy);
  for (let along = 16; along < Math.min(length - 11, ticks * 14); along += GAZE_GAP) {
    const [dotX, dotY] = [pixel(x + (dx * along) / length), pixel(y + (dy * along) / length)];
    layers.effects.rect(dotX - 2, dotY - 2, 4, 4, INK.night, 0.6);
    layers.effects.rect(dotX - 1, dotY - 1, 2, 2, INK.hurt);
  }
}

function drawTaken({ view, world, art, layers, stage }: ViewContext): void {
  world.each([Taken, Position], ({ how, ticks }, _, ball) => {
    const [x, y] = [view.x(ball), view.y(ball)];
    if (how === 'frozen') {
      const cracks = CRACKING_TICKS - ticks;
      const [animation, age] = cracks > 0 ? ['ice-block/crack', cracks] : ['ice-block/whole', ICE.ticks - ticks];
      layers.effects.draw(castFrame(art, animation, age * TICK_SECONDS), x, y);
    } else if (how === 'swallowed') {
      stage.lights.point(x, y, 56, world.has(ball, Pip) ? INK.pip : INK.formation, 0.8);
    }
  });
}

export function ballPlayView(context: ViewContext): void {
  const { view, world, effects, layers, stage } = context;
  view.on(EnemyEyedBall, (at) => effects.sound('ball-eyed', at));
  view.on(BallPlayed, (at) => {
    const { move, x, y } = at;
    const spray = SPRAYS[move];
    effects.sound(`ball-${move}`, at);
    if (spray) layers.effects.emit(spray, x, y);
    if (!KICKS.has(move)) return;
    effects.play('fx/ring', x, y);
    if (stage.camera.sees(x, y)) stage.camera.shake(2, 0.12);
  });
  view.system('draw', function drawBallPlay(): void {
    drawTaken(context);
    const { state, facing, ticks } = world.columns(Enemy);
    for (const row of world.rows(Enemy, BallSense)) {
      if (state[row] === 'patrol') continue;
      const entity = world.entityAt(row);
      const { ball, isHunting } = world.get(entity, BallSense);
      const isFull = state[row] === 'carry' && isSwallowed(world, ball);
      if (isFull || world.has(entity, Gaping)) drawSpitWay(context, entity, facing[row]);
      else if (state[row] === 'watch' && isHunting) drawGaze(context, entity, ball, ticks[row]);
    }
  });
}
