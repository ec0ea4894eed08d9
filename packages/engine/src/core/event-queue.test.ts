import { expect, test } from 'vitest';
import { createView, createWorld, defineActions, defineEvent } from '.';

const Controls = defineActions(['fire']);
const Said = defineEvent<{ word: string }>('Said');

/** A bell rings in every other tick, and each player's press is a shot. */
function range() {
  const world = createWorld();
  world.system('think', () => {
    if (world.tick % 2 === 0) world.emit(Said, { word: 'bell' });
    for (const player of [0, 1]) {
      if (world.input(Controls, player).pressed('fire')) world.emit(Said, { word: `shot${player}` });
    }
  });
  const view = createView(world);
  const heard = [];
  view.on(Said, ({ word }) => heard.push(word));
  /** Steps these frames, shows the result, and gives what the view heard. */
  const show = (...frames) => {
    for (const frame of frames) world.step(frame);
    view.frame(1, 0);
    return heard.splice(0).join(' ');
  };
  return { world, show, start: world.snapshot() };
}

test('events of ticks that were taken back before a frame are not heard', () => {
  const { world, show } = range();
  world.step(1);
  const now = world.snapshot();
  for (const input of [0, 1, 0]) world.step(input);
  world.restore(now);
  expect([show(), show(0, 1)]).toEqual(['shot0', 'bell shot0']);
});

test('ticks stepped again are not heard again, in one frame or in many, however often', () => {
  const { world, show, start } = range();
  expect(show(1, 0, 1, 0)).toBe('shot0 bell shot0 bell');
  world.restore(start);
  expect(show(1, 0, 1, 0)).toBe('');
  world.restore(start);
  expect([show(), show(1), show(0), show(1), show(0), show(1)]).toEqual(['', '', '', '', '', 'shot0']);
});

test('a rollback that corrects an input brings only what is new', () => {
  const { world, show, start } = range();
  show(0, 0, 1, 0);
  world.restore(start);
  expect(show([0, 1], 0, 1, 0)).toBe('shot1');
});

test('playing on differently from a checkpoint is heard in full', () => {
  const { world, show, start } = range();
  show(0, 0, 0, 0);
  world.restore(start);
  expect([show(1), show(0), show(0), show(0)]).toEqual(['shot0', 'bell', '', 'bell']);
});

test('equal events in one tick are counted', () => {
  const { world, show, start } = range();
  let extra = 1;
  world.system('end', () => {
    for (let n = 0; n < extra; n++) world.emit(Said, { word: 'echo' });
  });
  expect(show(0)).toBe('echo');
  world.restore(start);
  extra = 3;
  expect(show(0)).toBe('echo echo');
});
