// Slimes, bats and the king. Each rests until it sees Wren, then takes the shortest way that is open to it.
import {
  Body,
  centreOfObject,
  createFlowField,
  createNavGrid,
  definePlugin,
  defineSpawner,
  type Entity,
  Floating,
  hypot,
  knockBack,
  Position,
  playAnimation,
  Sprite,
  Struck,
  sensors,
  Terrain,
  Walker,
  type World,
  walkers,
} from '@lostgame/engine';
import { CHASE, ENEMIES } from '../tuning';
import { dropEmber, dropHeart } from './quest';
import { Enemy, EnemyBeaten, EnemyHit, Glow, Hero, LAYERS, Noticed } from './state';

type Kind = keyof typeof ENEMIES;

const KINDS = Object.keys(ENEMIES) as Kind[];

function layerOf(kind: Kind): number {
  return ENEMIES[kind].flies ? LAYERS.wings : LAYERS.feet;
}

export const ENEMY_SPAWNERS = KINDS.map((kind) =>
  defineSpawner(kind, {}, (world, object) => {
    const { hearts, width, height } = ENEMIES[kind];
    world.spawn(
      Position(centreOfObject(object)),
      Enemy({ kind, hearts }),
      Body({ width, height, layer: layerOf(kind) | LAYERS.enemy }),
      Floating({ mask: layerOf(kind) }),
      Walker({ acceleration: 500 }),
      Sprite({ animation: `${kind}-rest` }),
      ...(kind === 'king' ? [Glow({ radius: 80 })] : []),
    );
  }),
);

function chase(world: World, kind: Kind): () => void {
  const { width, height } = ENEMIES[kind];
  const terrain = world.resource(Terrain);
  const field = createFlowField(createNavGrid(terrain, { width, height, layer: layerOf(kind) }));
  return function think(): void {
    const hero = world.first(Hero);
    const prey = world.get(hero, Position);
    const { speed, sight } = ENEMIES[kind];
    field.aim(prey);
    world.each([Enemy, Walker, Position, Sprite], (enemy, walker, at, sprite, entity) => {
      if (enemy.kind !== kind) return;
      // The terrain is asked with no layer, so water does not block the view.
      const sees = hypot(prey.x - at.x, prey.y - at.y) < sight && terrain.isClear(at.x, at.y, prey.x, prey.y);
      if (sees && enemy.alertTicks === 0) world.emit(Noticed, undefined);
      enemy.alertTicks = sees ? CHASE.memoryTicks : Math.max(0, enemy.alertTicks - 1);
      const isChasing = enemy.alertTicks > 0 && world.get(hero, Hero).hearts > 0;
      const { x, y } = isChasing ? field.directionAt(at) : { x: 0, y: 0 };
      Object.assign(walker, { moveX: x, moveY: y, speed });
      sprite.tint = walker.stunTicks > 0 ? 0xff6060 : 0xffffff;
      playAnimation(world, entity, `${kind}-${isChasing ? 'chase' : 'rest'}`);
    });
  };
}

function strike(world: World, owner: Entity, target: Entity): void {
  const enemy = world.get(target, Enemy);
  const { x, y } = world.get(target, Position);
  enemy.hearts--;
  knockBack(world, target, world.get(owner, Position), { speed: ENEMIES[enemy.kind as Kind].knock, ticks: 7 });
  world.hold(3);
  world.emit(EnemyHit, { x, y });
  if (enemy.hearts > 0) return;
  world.despawn(target);
  if (enemy.kind === 'king') dropEmber(world, { x, y });
  else if (world.random.chance(CHASE.heartChance)) dropHeart(world, { x, y });
  world.emit(EnemyBeaten, { x, y });
}

/** It needs the world's terrain. */
export const enemies = definePlugin('enemies', [walkers, sensors], (world) => {
  for (const kind of KINDS) world.system('think', chase(world, kind));
  world.on(Struck, ({ owner, target }) => strike(world, owner, target));
});
