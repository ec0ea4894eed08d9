import { expect, test } from 'vitest';
import { readAseprite } from '../assets/aseprite/read';
import { Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import { createView, createWorld, Position } from '../core';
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

test('a frame turns about its pivot at any angle, and shows when only its far end is in view', () => {
  const layer = newLayer();
  const beam = { ...newImage(), offsetX: 100 };
  for (let rotation = -7; rotation < 7; rotation += 0.013) {
    layer.draw(beam, 320, 180, { rotation });
    const [x, y] = flush(layer).quads[0].box;
    expect(Math.hypot(x - 320 - 100 * Math.cos(rotation), y - 180 - 100 * Math.sin(rotation))).toBeLessThan(0.05);
  }
  layer.draw(beam, 320, -110, { rotation: Math.PI / 2 });
  layer.draw(beam, 750, 180, { flipX: true });
  layer.draw(beam, 320, -200, { rotation: Math.PI / 2 });
  expect(flush(layer).quads.length).toBe(2);
});

test('each crop keeps its own rectangle and image', () => {
  const layer = newLayer();
  layer.crop(newImage(), 10, 10, 2, 3, 4, 5);
  layer.crop(newImage(), 50, 10, 8, 0, 99, 2, { flipX: true });
  const { quads, batches } = flush(layer);
  expect(quads.map(({ box, look }) => [...box, look[0], look[1]])).toEqual([
    [12, 13, 4, 5, 2 | (3 << 16), 4 | (5 << 16)],
    [42, 10, -8, 2, 8, 8 | (2 << 16)],
  ]);
  expect(batches).toBe(2);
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

test('a sprite names its sheet; a clash or a wrong name is an error even off screen', () => {
  const [hero, slime] = ['art/hero.json', 'art/slime.json?v=2'].map(
    (file) => new Sheet({ ...sheetOf('idle'), file, name: undefined }),
  );
  const imageOf = (look, sheets = [hero, slime]) => {
    const world = createWorld();
    const [view, layer, picture] = [createView(world), newLayer(), new Picture()];
    drawSprites(view, sheets, layer);
    for (const x of [-5000, 0])
      world.spawn(Position({ x }), Sprite({ animation: 'idle', ...(x < 0 ? look : { sheet: 'hero', ...look }) }));
    view.frame(1, 0);
    layer.flush(picture, 0, 0);
    return picture.batches[0].image;
  };
  for (const sheet of ['hero', 'hero.json', 'art/hero', 'art/hero.json'])
    expect(imageOf({ sheet })).toBe(hero.frames[0].image);
  expect(imageOf({ sheet: 'slime' })).toBe(slime.frames[0].image);
  expect(imageOf({}, [hero, hero])).toBe(hero.frames[0].image);
  expect(() => imageOf({})).toThrow('"idle", which is in each of art/hero.json, art/slime.json?v=2');
  expect(() => imageOf({ sheet: 'ero' })).toThrow('the sheet "ero". The sheets are: hero, slime.');
  expect(() => imageOf({ sheet: 'hero', animation: 'run' })).toThrow('art/hero.json: there is no animation "run"');
});

test('a sprite follows a change of sheet, and a row that is used again shows its new owner', () => {
  const world = createWorld();
  const [view, layer] = [createView(world), newLayer()];
  const sheets = ['a', 'b'].map((name) => new Sheet({ ...sheetOf('idle'), name }));
  drawSprites(view, sheets, layer);
  const shown = () => {
    const picture = new Picture();
    view.frame(1, 0);
    layer.flush(picture, 0, 0);
    return sheets.find(({ frames }) => frames[0].image === picture.batches[0].image)?.name;
  };
  const first = world.spawn(Position(), Sprite({ sheet: 'a', animation: 'idle' }));
  expect(shown()).toBe('a');
  world.get(first, Sprite).sheet = 'b';
  expect(shown()).toBe('b');
  world.despawn(first);
  world.step();
  world.spawn(Position(), Sprite({ sheet: 'a', animation: 'idle' }));
  expect(shown()).toBe('a');
});

test('draws are culled against the camera and offset of the moment', () => {
  const camera = new Camera(640, 360);
  const [layer, frame] = [new Layer(camera, {}), newImage()];
  layer.draw(frame, 0, 0);
  camera.x += 1000;
  layer.draw(frame, 1000, 0);
  layer.offsetY = 1000;
  layer.draw(frame, 1000, -1000);
  layer.draw(frame, 1000, 0);
  expect(flush(layer).quads.map(({ box }) => box.slice(0, 2).join())).toEqual(['0,0', '1000,0', '1000,-1000']);
});
