import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { type Animations, type AtlasData, defineAtlas } from './atlas';
import { contactSheet } from './contact-sheet';
import { Raster } from './raster';

const dot = (colour: number) => new Raster(8, 6).set(2, 3, colour);

async function build(animations: Animations) {
  const files = await defineAtlas(() => animations).build('cast');
  const png = PNG.sync.read(Buffer.from(files['cast.png']));
  const image = new Raster(png.width, png.height);
  image.data.set(png.data);
  return { files, image, data: JSON.parse(files['cast.json'] as string) as AtlasData };
}

test('every frame can be put back together from the sheet', async () => {
  const size = fc.integer({ min: 1, max: 40 });
  const boxes = fc.array(fc.tuple(size, size, size, size), { minLength: 1, maxLength: 20 });
  const restores = fc.asyncProperty(boxes, async (list) => {
    const frames = list.map((box, index) => new Raster(32, 32).rect(...box, (x, y) => (index << 16) | (x << 8) | y));
    const { image, data } = await build({ all: { frames } });
    data.frames.forEach(({ frame, spriteSourceSize: at, sourceSize }, index) => {
      const restored = new Raster(sourceSize.w, sourceSize.h).blit(
        image.crop(frame.x, frame.y, frame.w, frame.h),
        at.x,
        at.y,
      );
      expect(Buffer.from(restored.data).equals(frames[index].data)).toBe(true);
    });
  });
  await fc.assert(restores, { seed: 1, numRuns: 25 });
});

test('tags carry their range, repeat and pivot, and equal frames share a place', async () => {
  const { data } = await build({
    run: { frames: [dot(1), dot(2)], durations: [50, 70], pivot: [4, 6] },
    fall: { frames: [dot(1)], loop: false },
  });
  expect(data.meta.frameTags).toEqual([
    { name: 'run', from: 0, to: 1, direction: 'forward' },
    { name: 'fall', from: 2, to: 2, direction: 'forward', repeat: '1' },
  ]);
  expect(data.frames.map((frame) => frame.duration)).toEqual([50, 70, 100]);
  expect(data.meta.slices[0].keys).toMatchObject([
    { frame: 0, pivot: { x: 4, y: 6 } },
    { frame: 2, pivot: { x: 4, y: 3 } },
  ]);
  expect(data.frames[2].frame).toEqual(data.frames[0].frame);
});

test('a faulty animation is named', async () => {
  await expect(build({ run: { frames: [] } })).rejects.toThrow('"run" has no frames');
  await expect(build({ run: { frames: [dot(1)], durations: [1, 2] } })).rejects.toThrow(
    '"run" has 1 frames but 2 durations',
  );
  await expect(build({ run: { frames: [dot(1)], durations: 0 } })).rejects.toThrow('Frame 0 of "run"');
});

test('a contact sheet shows only the chosen tags, enlarged', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sheet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { files } = await build({ run: { frames: [dot(0xff0000)] }, fall: { frames: [dot(0x00ff00)] } });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  const options = { filters: ['fal'], scale: 3, ground: 0 };
  const { sheet, rows } = contactSheet(join(folder, 'cast'), options);
  expect(rows).toEqual(['fall']);
  expect(sheet.map((colour) => colour || undefined).bounds()).toMatchObject({ width: 3, height: 3 });
  expect(sheet.get(sheet.width / 2, sheet.height / 2)).toBe(0x00ff00);
  expect(() => contactSheet(join(folder, 'cast'), { ...options, filters: ['swim'] })).toThrow(
    'no tag that contains swim',
  );
});
