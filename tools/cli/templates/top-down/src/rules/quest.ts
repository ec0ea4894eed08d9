// The keeper, the ember, the beacon, and what else lies about.
import {
  Body,
  ChildOf,
  centreOfObject,
  childTransforms,
  definePlugin,
  defineSpawner,
  type Entity,
  Floating,
  LocalTransform,
  Position,
  playAnimation,
  Sensor,
  Sprite,
  sensors,
  Touched,
  type World,
} from '@lostgame/engine';
import { HERO } from '../tuning';
import { Beacon, BeaconLit, Ember, EmberTaken, Glow, Healed, Heart, Hero, LAYERS, type Quest, Talked } from './state';

const PICKUP = { width: 12, height: 12, mask: LAYERS.hero };
const FIXED = { mask: LAYERS.feet, pushable: false };

export function dropHeart(world: World, at: { x: number; y: number }): void {
  world.spawn(Position(at), Heart(), Sensor(PICKUP), Sprite({ animation: 'heart' }));
}

export function dropEmber(world: World, at: { x: number; y: number }): void {
  world.spawn(Position(at), Ember(), Sensor(PICKUP), Sprite({ animation: 'ember' }), Glow({ radius: 90 }));
}

export const QUEST_SPAWNERS = [
  defineSpawner('heart', {}, (world, object) => dropHeart(world, centreOfObject(object))),
  defineSpawner('keeper', {}, (world, object) => {
    const body = Body({ width: 12, height: 8, layer: LAYERS.feet | LAYERS.friend });
    const looks = [Sprite({ animation: 'keeper' }), Glow({ radius: 48 })];
    world.spawn(Position(centreOfObject(object)), body, Floating(FIXED), ...looks);
  }),
  defineSpawner('beacon', {}, (world, object) => {
    const [body, look] = [Body({ width: 18, height: 10 }), Sprite({ animation: 'beacon-cold' })];
    world.spawn(Position(centreOfObject(object)), Beacon(), body, Floating(FIXED), look);
  }),
  defineSpawner('light', { radius: 64, colour: '#ff7c30' }, (world, object, { radius, colour }) => {
    world.spawn(Position(centreOfObject(object)), Glow({ radius, colour: Number.parseInt(colour.slice(-6), 16) }));
  }),
];

function lightBeacon(world: World, hero: Entity): void {
  for (const ember of world.childrenOf(hero)) if (world.has(ember, Ember)) world.despawn(ember);
  world.each([Beacon, Position], (_, { x, y }, beacon) => {
    playAnimation(world, beacon, 'beacon-lit');
    world.add(beacon, Glow({ radius: 190 }));
    world.emit(BeaconLit, { x, y });
  });
}

/** The rules only move the quest on. The page hears `Talked`, and shows the words. */
export function talk(world: World, entity: Entity): void {
  const hero = world.get(entity, Hero);
  world.emit(Talked, { quest: hero.quest as Quest });
  if (hero.quest === 'new') hero.quest = 'seeking';
  if (hero.quest !== 'carrying') return;
  hero.quest = 'done';
  lightBeacon(world, entity);
}

export const quest = definePlugin('quest', [sensors, childTransforms], (world) => {
  world.on(Touched, ({ sensor, other }) => {
    if (!world.has(other, Hero)) return;
    const hero = world.get(other, Hero);
    const { x, y } = world.get(sensor, Position);
    if (world.has(sensor, Heart) && hero.hearts > 0) {
      hero.hearts = Math.min(HERO.hearts, hero.hearts + 1);
      world.despawn(sensor);
      world.emit(Healed, { x, y });
    } else if (world.has(sensor, Ember)) {
      hero.quest = 'carrying';
      // As her child it floats over her head, and goes with her through doors.
      world.remove(sensor, Sensor);
      world.add(sensor, ChildOf({ parent: other }), LocalTransform({ y: -19 }));
      world.emit(EmberTaken, { x, y });
    }
  });
});
