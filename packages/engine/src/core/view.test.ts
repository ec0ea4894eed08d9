import { expect, test } from 'vitest';
import { createView, createWorld, defineEvent, Position } from '.';

const Ticked = defineEvent('Ticked');

test('each event reaches the view once, whether a frame ran no tick or five', () => {
  const world = createWorld();
  world.system('end', () => world.emit(Ticked, world.tick));
  const view = createView(world);
  const frames = [];
  view.on(Ticked, (tick) => frames.at(-1).push(tick));
  for (const ticks of [0, 1, 0, 5]) {
    for (let i = 0; i < ticks; i++) world.step();
    frames.push([]);
    view.frame(0, 0);
  }
  expect(frames).toEqual([[], [1], [], [2, 3, 4, 5, 6]]);
});

test('positions are interpolated, but not from a teleport or a row’s last owner', () => {
  const world = createWorld();
  const walker = world.spawn(Position({ x: 10 }));
  const jumper = world.spawn(Position({ x: 10 }));
  const doomed = world.spawn(Position({ x: 20 }));
  const view = createView(world);
  world.system('move', () => {
    world.get(walker, Position).x += 4;
    world.get(jumper, Position).x += 400;
    world.despawn(doomed);
  });
  world.step();
  const born = world.spawn(Position({ x: 30 }));
  view.frame(0.25, 0);
  expect([view.x(walker), view.x(jumper), view.x(born)]).toEqual([11, 410, 30]);
});

test('a disposed view cleans up once and hears no more', () => {
  const world = createWorld();
  const view = createView(world);
  const log = [];
  view.on(Ticked, () => log.push('event'));
  view.onDispose(() => log.push('freed'));
  view.dispose();
  view.dispose();
  world.emit(Ticked, 1);
  view.frame(0, 0);
  expect(log).toEqual(['freed']);
  expect(world.watchers).toEqual([]);
});

test('a phase that a view does not have is refused by name', () => {
  expect(() => createView(createWorld()).system('think', () => {})).toThrow('A view has no phase "think"');
});
