import { expect, test } from 'vitest';
import { createWorld } from '../core';
import { Sheet } from './sheet';
import { hasAnimationEnded, playAnimation, Sprite } from './sprite';

function sheetOf(file, duration) {
  const tag = { from: 0, to: 2, direction: 'forward' };
  const tags = [
    { ...tag, name: 'once', repeat: 1 },
    { ...tag, name: 'twice', repeat: 2 },
    { ...tag, name: 'loop', repeat: 0 },
  ];
  return new Sheet({ file, image: '', frames: [0, 1, 2].map((x) => ({ x, duration })), tags, slices: [] });
}

const [quick, slow] = [sheetOf('quick.json', 50), sheetOf('slow.json', 350)];

test.each([
  ['once', 'quick', 9],
  ['twice', 'quick', 18],
  ['loop', 'quick', 9],
  ['loop', 'slow', 63],
])('a sprite that despawns when "%s" of %s ends is there for %d ticks', (animation, sheet, ticks) => {
  const world = createWorld();
  world.system('think', () => {
    if (world.time === 100) world.spawn(Sprite({ animation, sheet, startTick: world.time }));
    world.each([Sprite], (_, entity) => {
      if (hasAnimationEnded(world, entity, [quick, slow])) world.despawn(entity);
    });
  });
  let shown = 0;
  for (let tick = 0; tick < 200; tick++) {
    world.step();
    shown += world.rows(Sprite).length;
  }
  expect(shown).toBe(ticks);
});

test('the answer follows a restore and a new animation, and a wrong name throws', () => {
  const world = createWorld();
  const entity = world.spawn(Sprite());
  const hasEnded = () => hasAnimationEnded(world, entity, quick);
  expect(hasEnded()).toBe(false);
  playAnimation(world, entity, 'once');
  const start = world.snapshot();
  for (let tick = 0; tick < 30; tick++) world.step();
  const end = world.snapshot();
  world.restore(start);
  expect(hasEnded()).toBe(false);
  world.restore(end);
  expect(hasEnded()).toBe(true);
  playAnimation(world, entity, 'twice');
  expect(hasEnded()).toBe(false);
  playAnimation(world, entity, 'thrice');
  expect(hasEnded).toThrow('there is no animation "thrice"');
});
