import { expect, test } from 'vitest';
import { readAseprite } from '../assets/aseprite';
import { Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import { createRandom, createView, createWorld, Position } from '../core';
import { Camera } from './camera';
import { drawSprites } from './draw-sprites';
import { createFrame, imageFrame } from './frame';
import { Layer } from './layer';
import { Picture } from './picture';

const newImage = () => imageFrame({ width: 16, height: 16 } as ImageBitmap);
const newLayer = () => new Layer(new Camera(640, 360), {});

function flush(layer: Layer, seconds = 0) {
  const picture = new Picture();
  layer.flush(picture, seconds, 0);
  const { count, floats, words } = picture.quads;
  const quads = Array.from({ length: count }, (_, index) => ({
    box: [...floats.subarray(index * 8, index * 8 + 4)],
    look: [...words.subarray(index * 8 + 4, index * 8 + 8)],
  }));
  return { quads, batches: picture.batchCount };
}

/** Two frames of 7×4, at x = 0 and 7, 100 ms each. */
function sheetOf(name: string) {
  const frames = [0, 7].map((x) => ({ frame: { x, y: 0, w: 7, h: 4 } }));
  const sheet = readAseprite(
    JSON.stringify({ frames, meta: { frameTags: [{ name, from: 0, to: 1 }] } }),
    `${name}.json`,
  );
  const { image } = newImage();
  return new Sheet({ ...sheet, frames: sheet.frames.map((frame) => createFrame(image, frame)) });
}

test('only a change of image starts a batch, what is off screen is skipped, and a layer empties', () => {
  const layer = newLayer();
  const [first, second] = [newImage(), newImage()];
  layer.rect(0, 0, 5, 5, 0xff0000);
  for (let index = 0; index < 600; index++) layer.draw(first, index, 10, { additive: index % 2 === 0 });
  layer.draw(second, -100, 10);
  layer.rect(0, 0, 5, 5, 0xff0000);
  layer.draw(first, -10, 10);
  layer.draw(second, 10, 10);
  const { quads, batches } = flush(layer);
  expect([quads.length, batches]).toEqual([604, 2]);
  expect(flush(layer).quads).toEqual([]);
});

test('particles fly, fall, change colour and die; a fractional count is a rate', () => {
  const layer = newLayer();
  layer.emit({ count: 3, life: 1, speed: 100, spread: 0, gravity: 40, size: 2, colours: [1, 2], fade: 'none' }, 10, 10);
  const { quads } = flush(layer, 0.5);
  expect(quads.map(({ box, look }) => [...box, look[2] & 0xff])).toEqual(new Array(3).fill([59, 19, 2, 2, 2]));
  expect(flush(layer, 0.5).quads).toEqual([]);
  for (let frame = 0; frame < 1000; frame++) layer.emit({ life: 1 }, 10, 10, { count: 0.25 });
  expect(Math.abs(flush(layer).quads.length - 250)).toBeLessThan(50);
});

test('the sprite view draws what layer.draw would, between ticks and on the right frame', () => {
  const world = createWorld();
  const sheet = sheetOf('spin');
  const looks = [{}, { flipX: true, scale: 2 }, { rotation: -1, tint: 0x336699, alpha: 0.5 }];
  for (const look of looks) world.spawn(Position({ x: 100, y: 50 }), Sprite({ animation: 'spin', ...look }));
  world.spawn(Position({ x: 5000 }), Sprite({ animation: 'spin' }));
  world.spawn(Position(), Sprite());
  world.system('move', () =>
    world.each([Position], (position) => void Object.assign(position, { x: position.x + 10 })),
  );
  const view = createView(world);
  const [actual, expected] = [newLayer(), newLayer()];
  drawSprites(view, sheet, actual);
  for (let tick = 0; tick < 6; tick++) world.step();
  view.frame(0.33, 0);
  for (const look of looks) expected.draw(sheet.frames[1], 153.3, 50, look);
  expect(flush(actual)).toEqual(flush(expected));
});

test('sprites find their sheet and layer, follow a change of animation, and name one that is missing', () => {
  const world = createWorld();
  const view = createView(world);
  const layers = [newLayer(), newLayer()];
  drawSprites(view, [sheetOf('a'), sheetOf('b')], layers);
  const first = world.spawn(Position(), Sprite({ animation: 'a' }));
  world.spawn(Position(), Sprite({ animation: 'b' }));
  world.spawn(Position(), Sprite({ animation: 'b', layer: 1 }));
  const batches = () => {
    view.frame(1, 0);
    return layers.map((layer) => flush(layer).batches);
  };
  expect(batches()).toEqual([2, 1]);
  world.get(first, Sprite).animation = 'b';
  expect(batches()).toEqual([1, 1]);
  world.get(first, Sprite).animation = 'c';
  expect(batches).toThrow('"c", which is not in a.json, b.json');
});

const stillSheets = () =>
  ['rock', 'ball'].map((name) => {
    const frames = [{ frame: { x: name.length, y: 2, w: 6, h: 4 } }];
    const read = readAseprite(JSON.stringify({ frames, meta: { frameTags: [{ name, from: 0, to: 0 }] } }), name);
    const { image } = newImage();
    return new Sheet({ ...read, frames: read.frames.map((frame) => createFrame(image, frame)) });
  });

test.each([1, 2, 3, 4])('a sprite shows every change, whichever way it is made (seed %d)', (seed) => {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const sheets = stillSheets();
  const looks = [{ tint: 0xff0000 }, { scale: 2 }, { animation: 'ball' }, { tint: 0xffffff, scale: 1 }, {}];
  const world = createWorld();
  const view = createView(world);
  const actual = newLayer();
  drawSprites(view, sheets, actual);
  const spawn = () => world.spawn(Position({ x: 20, y: 20 }), Sprite({ animation: 'rock', ...pick(looks) }));
  // Nearly as many as a new world has room for, so that it grows along the way.
  for (let index = 0; index < 250; index++) spawn();
  const held = [];
  let saved = world.snapshot();
  const anyone = () => pick(world.entities());
  const changes = [
    spawn,
    spawn,
    () => world.despawn(anyone()),
    () => world.add(anyone(), Sprite({ animation: 'rock', ...pick(looks) })),
    () => held.push(Object.assign(world.get(anyone(), Sprite), pick(looks))),
    () => Object.assign(pick(held) ?? {}, pick(looks)),
    () => {
      const older = saved;
      saved = world.snapshot();
      if (random.next() < 0.3) world.restore(older);
    },
  ];
  const copy = createWorld();
  let tints = new Float64Array(0);
  for (let step = 0; step < 90; step++) {
    pick(changes)();
    if (step === 80) tints = world.columns(Sprite).tint;
    if (step > 81) tints[pick(world.rows(Sprite))] = step;
    view.frame(1, 0);
    copy.restore(world.snapshot());
    const [fresh, expected] = [createView(copy), newLayer()];
    drawSprites(fresh, sheets, expected);
    fresh.frame(1, 0);
    fresh.dispose();
    expect(JSON.stringify(flush(actual))).toBe(JSON.stringify(flush(expected)));
  }
});

test('still sprites drawn the short way make the same quads as the long way', () => {
  const sheets = stillSheets();
  const odd = [
    { flipX: true },
    { scale: 2 },
    { rotation: 1 },
    { tint: 0xff0000 },
    { alpha: 0.5 },
    { animation: 'ball' },
    { animation: '' },
  ];
  const world = createWorld();
  for (let index = 0; index < 3000; index++) {
    const look = index % 400 === 399 ? odd[Math.floor(index / 400)] : {};
    world.spawn(Position({ x: (index % 100) * 9 - 130, y: index / 8 }), Sprite({ animation: 'rock', ...look }));
  }
  world.system('move', () => world.each([Position], (at, entity) => (at.x += entity % 7 === 0 ? 100 : 3)));
  const view = createView(world);
  const [short, long] = [newLayer(), newLayer()];
  drawSprites(view, sheets, short);
  drawSprites(view, sheets, [long, newLayer()]);
  world.step();
  view.frame(0.25, 0);
  const drawn = flush(long);
  expect(drawn.quads.length).toBeGreaterThan(2000);
  expect(flush(short)).toEqual(drawn);
});
