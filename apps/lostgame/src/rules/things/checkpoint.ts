import { defineComponent, defineEvent, definePlugin, Position, Sensor, sensors, Touched } from '@lostgame/engine';
import { Hero } from '../state/hero';
import { HERO, LAYER } from '../tuning';
import { defineThing, floorOf } from './thing';

/** A lantern; its Position is at its foot. `litAt` is a world time, or -1. */
export const Checkpoint = defineComponent('Checkpoint', { litAt: -1 });
export const CheckpointLit = defineEvent<{ readonly x: number; readonly y: number }>('CheckpointLit');

/** Tall enough that no jump passes over it. */
const HEIGHT = 88;

const rules = definePlugin('checkpoints', [sensors], (world) => {
  world.on(Touched, ({ sensor, other }) => {
    if (!world.has(sensor, Checkpoint)) return;
    const { x, y } = world.get(sensor, Position);
    Object.assign(world.get(other, Hero), { safeX: x, safeY: y - HERO.height / 2 });
    const lantern = world.get(sensor, Checkpoint);
    if (lantern.litAt >= 0) return;
    lantern.litAt = world.time;
    world.emit(CheckpointLit, { x, y });
  });
});

export const checkpoint = defineThing({
  kind: 'checkpoint',
  mark: 'C',
  icon: 'checkpoint/unlit',
  keepClear: 'all',
  rules,
  spawn(world, at) {
    const sensor = Sensor({ width: 24, height: HEIGHT, offsetY: -HEIGHT / 2, mask: LAYER.hero });
    world.spawn(Position({ x: at.x, y: floorOf(at) }), sensor, Checkpoint());
  },
});
