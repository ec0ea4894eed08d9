import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createView,
  createWorld,
  decodeSnapshot,
  defineComponent,
  defineEvent,
  encodeSnapshot,
  Position,
} from '../core';
import { Body, Platform } from '../physics';
import { arena, room } from '../physics/arena.fixture';
import { after, createTimeline, defineSignal, ease, every, secondsLeft, timers, tween, tweens } from '.';

const Rang = defineSignal('Rang');
const Lamp = defineComponent('Lamp', { glow: 0, name: '' });

function setUp() {
  const world = createWorld({ plugins: [timers, tweens] });
  const heard = [];
  world.on(Rang, (entity) => heard.push([world.time, entity]));
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) world.step();
  };
  return { world, heard, run };
}

describe('easings', () => {
  const names = ['quad', 'cubic', 'quint', 'sine', 'circle', 'back', 'elastic', 'bounce'].flatMap((curve) =>
    ['In', 'Out', 'InOut'].map((end) => curve + end),
  );

  test.each(names)('%s runs from 0 to 1 with no jump', (name) => {
    const values = Array.from({ length: 2001 }, (_, index) => ease(name, index / 2000));
    expect([values[0], values[2000]]).toEqual([0, 1]);
    expect(Math.max(...values.slice(1).map((value, index) => Math.abs(value - values[index])))).toBeLessThan(0.04);
  });

  test('have the usual shapes', () => {
    expect([ease('quadIn', 0.5), ease('quadOut', 0.5), ease('cubicInOut', 0.25)]).toEqual([0.25, 0.75, 0.0625]);
    expect(ease('backOut', 0.6)).toBeCloseTo(1.1, 1);
    expect(ease('bounceOut', 4 / 11)).toBeCloseTo(1);
    expect(() => ease('Power2', 0)).toThrow('There is no easing "Power2"');
  });
});

describe('timers', () => {
  test('fire on their tick, with their owner, and leave nothing behind', () => {
    const { world, heard, run } = setUp();
    const bomb = world.spawn();
    const timer = after(world, 0.5, Rang, bomb);
    run(12);
    expect(secondsLeft(world, timer)).toBeCloseTo(0.3);
    run(100);
    expect([heard, world.entities(), secondsLeft(world, timer)]).toEqual([[[30, bomb]], [bomb], 0]);
  });

  test('repeat without drift when the period is no whole number of ticks', () => {
    const { world, heard, run } = setUp();
    every(world, 0.11, Rang);
    run(660);
    expect([heard.length, heard[99][0]]).toEqual([100, 660]);
  });

  test('stop with their entity or their owner', () => {
    const { world, heard, run } = setUp();
    const owner = world.spawn();
    const timer = every(world, 0.1, Rang, owner);
    world.despawn(after(world, 0.1, Rang));
    run(6);
    world.despawn(owner);
    expect(secondsLeft(world, timer)).toBe(0);
    run(60);
    expect([heard, world.entities()]).toEqual([[[6, owner]], []]);
  });

  test('refuse what cannot run', () => {
    const { world } = setUp();
    expect(() => after(world, -1, Rang)).toThrow('seconds from 0, not -1');
    expect(() => after(world, 1, defineEvent('Plain'))).toThrow('defineSignal');
    const bare = createWorld();
    after(bare, 1, Rang);
    expect(() => bare.step()).toThrow('plugin "timers"');
  });
});

describe('tweens', () => {
  test('ease fields to exactly their goals, and then signal', () => {
    const { world, heard, run } = setUp();
    const door = world.spawn(Position({ x: 0.1, y: 8 }));
    tween(world, door, Position, { x: 0.3, y: 0 }, { seconds: 1, easing: 'quadIn', onEnd: Rang });
    run(30);
    expect(world.get(door, Position).y).toBe(6);
    run(40);
    expect([{ ...world.get(door, Position) }, heard, world.entities()]).toEqual([
      { x: 0.3, y: 0 },
      [[60, door]],
      [door],
    ]);
  });

  test('go back and repeat', () => {
    const { world, heard, run } = setUp();
    const lamp = world.spawn(Lamp());
    tween(world, lamp, Lamp, { glow: 2 }, { seconds: 2 / 60, yoyo: true, repeat: 1, onEnd: Rang });
    const glows = Array.from({ length: 9 }, () => run(1) ?? world.get(lamp, Lamp).glow);
    expect([glows, heard]).toEqual([[1, 2, 1, 0, 1, 2, 1, 0, 0], [[8, lamp]]]);
  });

  test('start from what they find after a delay, and take a field from an older tween', () => {
    const { world, heard, run } = setUp();
    const dot = world.spawn(Position());
    tween(world, dot, Position, { x: 60, y: 60 }, { seconds: 1 });
    tween(world, dot, Position, { x: 0 }, { seconds: 10 / 60, delay: 0.5 });
    run(35);
    expect({ ...world.get(dot, Position) }).toEqual({ x: 15, y: 35 });
    run(30);
    expect({ ...world.get(dot, Position) }).toEqual({ x: 0, y: 60 });
    tween(world, dot, Position, { x: 5 }, { seconds: 1, onEnd: Rang });
    tween(world, dot, Position, { x: 9 }, { seconds: 0.5 });
    run(70);
    expect([world.get(dot, Position).x, heard]).toEqual([9, []]);
  });

  test('in a sequence each reach their goal and signal, and repeats keep time, whatever their length', () => {
    const property = fc.property(fc.integer({ min: 17, max: 200 }), fc.nat(3), fc.boolean(), (ms, repeat, yoyo) => {
      const { world, heard, run } = setUp();
      const lamp = world.spawn(Lamp());
      const length = (ms / 1000) * (repeat + 1) * (yoyo ? 2 : 1);
      for (let step = 0; step < 4; step++) {
        const timing = { seconds: ms / 1000, delay: step * length, repeat, yoyo, onEnd: Rang };
        tween(world, lamp, Lamp, { glow: step + 1 }, timing);
      }
      const glows = Array.from({ length: Math.ceil(4 * length * 60) }, () => run(1) ?? world.get(lamp, Lamp).glow);
      expect(glows).toEqual(expect.arrayContaining([1, 2, 3, 4]));
      expect(heard.length).toBe(4);
      expect(Math.abs(heard[3][0] - 4 * length * 60)).toBeLessThan(0.51);
    });
    fc.assert(property, { seed: 1, numRuns: 60, examples: [[125, 0, false]] });
  });

  test('end quietly with their entity or its component', () => {
    const { world, heard, run } = setUp();
    const lamps = [world.spawn(Lamp()), world.spawn(Lamp())];
    for (const lamp of lamps) tween(world, lamp, Lamp, { glow: 1 }, { seconds: 1, onEnd: Rang });
    run(5);
    world.despawn(lamps[0]);
    world.remove(lamps[1], Lamp);
    run(60);
    expect([heard, world.entities()]).toEqual([[], [lamps[1]]]);
  });

  test('move a platform with its rider, and leave it at rest', () => {
    const world = arena(room(12, 10));
    world.use(tweens);
    const lift = world.spawn(Position({ x: 60, y: 60 }), Platform({ width: 48, height: 8 }));
    const rider = world.spawn(Position({ x: 60, y: 48 }), Body({ width: 8, height: 8 }));
    for (let tick = 0; tick < 30; tick++) world.step();
    tween(world, lift, Position, { x: 100 }, { seconds: 1, easing: 'sineInOut' });
    for (let tick = 0; tick < 90; tick++) world.step();
    expect([world.get(lift, Position).x, world.get(lift, Platform).vx]).toEqual([100, 0]);
    expect(world.get(rider, Position).x).toBeCloseTo(100);
  });

  test('refuse what cannot run', () => {
    const { world } = setUp();
    const lamp = world.spawn(Lamp());
    expect(() => tween(world, lamp, Lamp, { name: 1 }, { seconds: 1 })).toThrow('Lamp has no number "name"');
    expect(() => tween(world, lamp, Lamp, { glow: NaN }, { seconds: 1 })).toThrow('Lamp.glow cannot be tweened to NaN');
    expect(() => tween(world, lamp, Lamp, { glow: 1 }, { seconds: 1, repeat: -1 })).toThrow('or Infinity, not -1');
    expect(() => tween(world, lamp, Lamp, { glow: 1 }, { duration: 300 })).toThrow('not undefined');
    expect(world.entities()).toEqual([lamp]);
  });
});

test('a world stored at any tick goes on with the same timers and tweens', () => {
  const make = () => {
    const made = setUp();
    const { world } = made;
    world.on(Rang, (dot) => {
      const timing = { seconds: world.random.range(0, 0.5), easing: 'elasticOut', yoyo: true, repeat: Infinity };
      tween(world, dot, Position, { x: world.random.range(0, 99) }, timing);
    });
    return made;
  };
  const property = fc.property(fc.nat(80), (ticks) => {
    const [first, second] = [make(), make()];
    every(first.world, 0.13, Rang, first.world.spawn(Position()));
    first.run(ticks);
    second.world.restore(decodeSnapshot(encodeSnapshot(first.world.snapshot()), second.world));
    for (const { run } of [first, second]) run(40);
    expect(second.heard.length).toBeGreaterThan(3);
    expect(second.world.hash()).toBe(first.world.hash());
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

describe('a timeline', () => {
  function shown() {
    const view = createView(createWorld());
    const play = (frames) => {
      for (let frame = 0; frame < frames; frame++) view.frame(1, 0.1);
    };
    return { view, timeline: createTimeline(view), play };
  }

  test('calls on the view’s time until it is cancelled or disposed of', () => {
    const { view, timeline, play } = shown();
    const calls = [];
    timeline.after(0.8, () => calls.push('once'));
    const cancel = timeline.every(0.3, () => calls.push('again'));
    play(9);
    cancel();
    timeline.after(1, () => calls.push('late'));
    play(5);
    view.dispose();
    play(20);
    expect(calls).toEqual(['again', 'again', 'once', 'again']);
  });

  test('tweens any object, and a later tween takes its fields', () => {
    const { timeline, play } = shown();
    const title = { alpha: 0, y: 0 };
    const ended = [];
    timeline.tween(title, { alpha: 1, y: 10 }, { seconds: 1, onEnd: () => ended.push('in') });
    timeline.tween(title, { alpha: 0 }, { seconds: 0.2, delay: 0.5, onEnd: () => ended.push('out') });
    play(5);
    expect(title.alpha).toBeCloseTo(0.5);
    play(5);
    expect([title, ended]).toEqual([{ alpha: 0, y: 10 }, ['out', 'in']]);
  });
});
