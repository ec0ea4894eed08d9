import { expect, test } from 'vitest';
import { createRandom, createView, createWorld, defineActions, defineEvent, Position } from '../../core';
import { Body, Platformer, RigidBody } from '../../physics';
import { arena, room } from '../../physics/arena.fixture';
import { Timeline } from './timeline';

const Controls = defineActions(['left', 'right', 'jump']);

function yard() {
  const world = arena(room(20, 10));
  const hero = world.spawn(Position({ x: 60, y: 100 }), Body(), Platformer());
  world.spawn(Position({ x: 100, y: 40 }), RigidBody({ spin: 3 }));
  world.system('think', () => {
    const input = world.input(Controls);
    Object.assign(world.get(hero, Platformer), {
      move: input.axis('left', 'right'),
      jumpPressed: input.pressed('jump'),
    });
  });
  return { world, hero, timeline: new Timeline(world) };
}

test('after any mix of play, scrubbing and edits, every tick on the timeline has the hash that it had in play', () => {
  const { world, hero, timeline } = yard();
  const random = createRandom(7);
  const below = (limit: number) => Math.floor(random.next() * limit);
  const hashes = [world.hash()];
  for (let round = 0; round < 40; round++) {
    if (round % 3 === 2) {
      world.get(hero, Position).x = 40 + below(200);
      timeline.noteEdit();
      hashes[world.tick] = world.hash();
    }
    hashes.length = world.tick + 1;
    for (let ticks = 1 + below(70); ticks > 0; ticks--) {
      world.step(below(8));
      hashes.push(world.hash());
    }
    expect(timeline.last).toBe(hashes.length - 1);
    for (const tick of [below(hashes.length), timeline.last, Math.max(0, timeline.last - below(40))]) {
      timeline.seek(tick);
      expect(world.hash()).toBe(hashes[tick]);
    }
  }
});

test('a run is edited from the edit on, and is clean again if play goes on from before it', () => {
  const { world, timeline } = yard();
  for (let tick = 0; tick < 10; tick++) world.step();
  timeline.noteEdit();
  world.step();
  expect(timeline.edited).toBe(true);
  timeline.seek(9);
  expect(timeline.edited).toBe(false);
  timeline.seek(10);
  expect(timeline.edited).toBe(true);
  timeline.seek(9);
  for (let tick = 0; tick < 5; tick++) world.step();
  expect([timeline.edited, timeline.last]).toEqual([false, 14]);
});

test('scrubbing repeats no event to a view', () => {
  const Rang = defineEvent('Rang');
  const world = createWorld();
  world.system('end', () => world.emit(Rang, undefined));
  const view = createView(world);
  const timeline = new Timeline(world);
  let heard = 0;
  view.on(Rang, () => heard++);
  for (let tick = 0; tick < 20; tick++) world.step();
  timeline.seek(15);
  world.step();
  view.frame(1, 0);
  expect(heard).toBe(21);
});

test('an hour of play keeps a bounded number of snapshots, and all of it can be reached', () => {
  const world = createWorld();
  const dot = world.spawn(Position());
  world.system('move', () => void world.get(dot, Position).x++);
  const timeline = new Timeline(world);
  for (let tick = 0; tick < 216_000; tick++) world.step();
  expect(timeline.snapshotCount).toBeLessThanOrEqual(240);
  for (const [wanted, reached] of [
    [-5, 0],
    [77, 77],
    [123_457, 123_457],
    [1e9, 216_000],
  ]) {
    timeline.seek(wanted);
    expect(world.get(dot, Position).x).toBe(reached);
  }
});
