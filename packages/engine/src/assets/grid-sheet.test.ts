import { expect, test } from 'vitest';
import { cutGrid, type GridOptions } from './grid-sheet';

const cut = (options: GridOptions) => cutGrid('art/dude.png?v=2', { width: 35, height: 30 }, options);

test('frames are cut row by row, past the margin and the spacing', () => {
  const sheet = cut({ frameWidth: 10, frameHeight: 12, margin: 1, spacing: 2 });
  expect(sheet.frames.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('1,1 13,1 25,1 1,15 13,15 25,15');
  expect(sheet.name).toBe('dude');
  expect(sheet.frame('4')).toMatchObject({ x: 13, y: 15, width: 10, height: 12, offsetX: -5, offsetY: -6 });
});

test('with no frame size, the image is one frame', () => {
  expect(cut({ pivot: { x: 0, y: 1 } }).frames).toMatchObject([{ width: 35, height: 30, offsetX: 0, offsetY: -30 }]);
});

test('named ranges play at their own speeds', () => {
  const sheet = cut({
    frameWidth: 10,
    animations: { run: { from: 1, to: 3, fps: 5 }, bow: { from: 0, to: 2, direction: 'pingpong', loop: false } },
  });
  const shown = (name: string, times: number[]) => times.map((time) => sheet.frames.indexOf(sheet.frame(name, time)));
  expect(shown('run', [0, 0.2, 0.4, 0.6])).toEqual([1, 2, 3, 1]);
  expect(shown('bow', [0, 0.2, 0.3, 9])).toEqual([0, 2, 1, 0]);
});

test.each([
  [{ frameWidth: 0 }, 'frameWidth is 0'],
  [{ frameWidth: 8, spacing: -8 }, 'spacing is -8'],
  [{ frameWidth: 32 }, 'this image of 35×30 holds 0 frames of 32×32'],
  [{ frameWidth: 10, count: 10 }, 'count is 10, but'],
  [{ fps: 0 }, 'fps is 0'],
  [{ frameWidth: 10, count: 4, animations: { go: { from: 0, to: 4 } } }, 'animation "go": there is no frame 4'],
  [{ animations: { go: {} } }, 'animation "go": it has no frames'],
])('%j is refused', (options, cause) => {
  expect(() => cut(options)).toThrow(`art/dude.png?v=2: ${cause}`);
});
