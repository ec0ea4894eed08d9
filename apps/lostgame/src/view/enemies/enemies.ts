import { Body, TICK_SECONDS } from '@lostgame/engine';
import {
  Enemy,
  EnemyAttacked,
  EnemyDefeated,
  type EnemyFields,
  EnemyNoticed,
  EnemyTelegraphed,
  EnemyVanished,
} from '../../rules/enemies/enemy';
import { ENEMIES, enemyNamed } from '../../rules/enemies/list';
import { Blocked, Status } from '../../rules/state/health';
import type { ViewContext } from '../context/view-context';
import { castFrame } from '../effects/art';
import { prefixed } from '../effects/names';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

/** px/s. Slower than this it is standing. */
const WALKING = 4;
const BLOCK_SECONDS = 0.3;
const TAGS = Object.fromEntries(ENEMIES.map(({ name }) => [name, prefixed(`${name}/`)]));

function animationOf(enemy: Readonly<EnemyFields>, body: typeof Body.defaults, status: typeof Status.defaults): string {
  const { state } = enemy;
  if (state === 'dying' || (state === 'hurt' && enemy.ticks < 10)) return state;
  if (status.stunned > 0) return 'stunned';
  if (state !== 'patrol' && state !== 'recover') return state;
  const airborne = body.gravity === 0 ? Math.abs(body.vy) > 50 : !body.grounded;
  if (airborne) return body.vy < 0 ? 'jump' : 'fall';
  if (status.burning > 0) return 'burning';
  if (status.chilled > 0) return 'chilled';
  return Math.abs(body.vx) > WALKING ? 'walk' : 'idle';
}

export function enemiesView({ view, world, art, layers, effects, stage }: ViewContext): void {
  for (const [event, act] of [
    [EnemyTelegraphed, 'telegraph'],
    [EnemyAttacked, 'attack'],
  ] as const) {
    view.on(event, (at) => effects.sound(`${enemyNamed(at.kind).name}-${act}`, at));
  }
  view.on(EnemyNoticed, (at) => {
    effects.sound('enemy-notice', at);
    effects.play('fx/alert', at.x, at.y - enemyNamed(at.kind).height / 2 - 14);
  });
  view.on(EnemyDefeated, (at) => effects.sound('enemy-death', at));
  view.on(EnemyVanished, ({ kind, x, y }) => {
    effects.play('fx/puff', x, y);
    layers.effects.emit(PARTICLES.rising, x, y, { count: 8 });
    if (stage.camera.sees(x, y)) effects.pop(`+${enemyNamed(kind).score}`, x, y - 4, INK.gold);
  });
  const block = { entity: 0, at: 0 };
  view.on(Blocked, ({ entity }) => Object.assign(block, { entity, at: view.elapsed }));

  const style = { flipX: false, flash: 0 };
  view.system('draw', function drawEnemies(): void {
    for (const row of world.rows(Enemy)) {
      const entity = world.entityAt(row);
      const enemy = world.get(entity, Enemy);
      const body = world.get(entity, Body);
      const x = view.x(entity);
      const y = view.y(entity) + (enemyNamed(enemy.kind).flies ? 0 : body.height / 2 + body.footGap);
      if (!stage.camera.sees(x, y, 40)) continue;
      const blocking = block.entity === entity && view.elapsed - block.at < BLOCK_SECONDS;
      const animation = blocking ? 'block' : animationOf(enemy, body, world.get(entity, Status));
      const seconds = blocking ? view.elapsed - block.at : enemy.ticks * TICK_SECONDS;
      const struck = (enemy.state === 'hurt' || enemy.state === 'dying') && enemy.ticks < 3;
      style.flipX = enemy.facing < 0;
      style.flash = struck ? 0.85 : 0;
      layers.actors.draw(castFrame(art, TAGS[enemy.kind](animation), seconds), x, y, style);
    }
  });
}
