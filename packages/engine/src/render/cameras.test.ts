import { expect, test } from 'vitest';
import { readAseprite } from '../assets/aseprite/read';
import { Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import { createRandom, createView, createWorld, Position } from '../core';
import { RigidBody } from '../physics/components';
import { rigidBodies } from '../physics/rigid';
import { Camera } from './camera';
import { sortByDepth } from './depth-sort';
import { zoomAbout } from './drag-and-zoom';
import { drawSprites } from './draw-sprites';
import { createFrame, imageFrame } from './frame';
import { Layer } from './layer';
import { Picture } from './picture';
import { trackAngles } from './track-angles';

const newImage = (height = 16) => imageFrame({ width: 16, height } as ImageBitmap);
const near = ({ x, y }: { x: number; y: number }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

function tintsOf(layer: Layer) {
  const picture = new Picture();
  layer.flush(picture, 0, 0);
  return Array.from({ length: picture.quads.count }, (_, quad) => picture.quads.words[quad * 8 + 6] & 0xffffff);
}

test('any camera maps points both ways, draws all that it sees, and zooms about a point', () => {
  const random = createRandom(5);
  for (let round = 0; round < 200; round++) {
    const main = new Camera(640, 360);
    const camera = round % 2 ? main : new Camera(640, 360);
    if (camera !== main) main.others.push(camera);
    const layer = new Layer(main, {});
    layer.rect(320, 180, 1, 1, 1);
    camera.viewport = { x: 100, y: 30, width: 300, height: 120 };
    Object.assign(camera, { x: random.range(-5e3, 5e3), zoom: random.range(0.1, 4), rotation: random.range(-7, 7) });
    const corner = { x: round & 2 ? 101 : 399, y: round & 4 ? 31 : 149 };
    const point = camera.toWorld(corner.x, corner.y);
    expect(camera.toScreen(point.x, point.y)).toEqual(near(corner));
    const outside = camera.toWorld(99, corner.y);
    expect([camera.sees(point.x, point.y), camera.sees(outside.x, outside.y)]).toEqual([true, false]);
    layer.rect(point.x, point.y, 1, 1, 2);
    layer.rect(1e5, 0, 1, 1, 3);
    expect(tintsOf(layer)).toEqual([1, 2]);
    zoomAbout(camera, random.range(0.1, 4), corner, { x: 200, y: 50 });
    expect(camera.toWorld(200, 50)).toEqual(near(point));
  }
});

test('a turned view stays inside its bounds, and the pointer agrees with what is painted', () => {
  const camera = new Camera(640, 360);
  Object.assign(camera, { rotation: Math.PI / 2, bounds: { x: 0, y: 0, width: 2000, height: 2000 } });
  camera.moveTo(0, 0);
  expect(camera.toWorld(0, 360)).toEqual(near({ x: 0, y: 0 }));
  camera.rotation = 0;
  camera.advance(0);
  expect([camera.shownX, camera.shownY]).toEqual([320, 320]);
  expect(camera.toWorld(320, 180)).toEqual(near({ x: 320, y: 320 }));
});

test('a sorted layer orders by foot or by depth, keeps ties as drawn, and leaves particles on top', () => {
  const layer = sortByDepth(new Layer(new Camera(640, 360), {}));
  layer.emit({ life: 1, colours: [7] }, 5, 5);
  layer.draw(newImage(), 0, 0, { tint: 6, depth: Infinity });
  layer.draw(newImage(100), 0, 0, { tint: 3 });
  layer.rect(0, 90, 5, 10, 4);
  layer.draw(newImage(), 0, 84, { tint: 5 });
  layer.draw(newImage(), 0, 50, { tint: 2 });
  layer.stretch(newImage(), 0, 300, 5, 5, { tint: 1, depth: -1 });
  expect(tintsOf(layer)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  layer.rect(0, 20, 5, 5, 2);
  layer.rect(0, 10, 5, 5, 1);
  expect(tintsOf(layer)).toEqual([1, 2, 7]);
  expect(() => layer.draw(newImage(), 0, 0, { depth: Number.NaN })).toThrow('NaN');
});

test('sprites sort by a key, and turn with their body between ticks without changing the hash', () => {
  const meta = { frameTags: [{ name: 'box', from: 0, to: 0 }] };
  const data = readAseprite(JSON.stringify({ frames: [{ frame: { x: 0, y: 0, w: 4, h: 4 } }], meta }), 'box.json');
  const sheet = new Sheet({ ...data, frames: data.frames.map((frame) => createFrame(newImage().image, frame)) });
  const [world, unwatched] = [0, 1].map(() => createWorld({ plugins: [rigidBodies] }));
  const [[box, flag]] = [world, unwatched].map((each) => [
    each.spawn(Position({ x: 50, y: 50 }), Sprite({ animation: 'box', tint: 1 }), RigidBody({ angle: 3.1, spin: 6 })),
    each.spawn(Position({ x: 50, y: 200 }), Sprite({ animation: 'box', tint: 2 })),
  ]);
  const view = createView(world);
  const layer = sortByDepth(new Layer(new Camera(640, 360), {}));
  const rotation = trackAngles(view);
  drawSprites(view, sheet, layer, { rotation, depth: (entity) => (entity === flag ? 0 : undefined) });
  world.step();
  unwatched.step();
  view.frame(0.5, 0);
  expect(Math.sin(rotation(box))).toBeCloseTo(Math.sin(3.15), 3);
  expect(((layer.open().quads.words[7] & 0xffff) / 0x8000) * Math.PI).toBeCloseTo(3.15, 2);
  expect(tintsOf(layer)).toEqual([2, 1]);
  expect(world.hash()).toBe(unwatched.hash());
});
