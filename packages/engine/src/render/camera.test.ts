import { expect, test } from 'vitest';
import { Camera } from './camera';

const steps = (values: number[]) => values.slice(1).map((value, index) => value - values[index]);

test('the first follow jumps, and later ones ease alike at any frame rate', () => {
  const [slow, fast] = [30, 240].map((rate) => {
    const camera = new Camera(640, 360);
    camera.follow(1000, 500, 0, 40, -20);
    expect([camera.x, camera.y]).toEqual([1040, 480]);
    for (let frame = 0; frame < rate / 10; frame++) camera.follow(1140, 480, 1 / rate);
    return camera.x;
  });
  expect(slow).toBeCloseTo(1140 - 100 * Math.exp(-0.1 / 0.12));
  expect(fast).toBeCloseTo(slow);
});

test('the view stays in its bounds, even when shaken, and centres on bounds that are too small', () => {
  const camera = new Camera(640, 360);
  camera.bounds = { x: -100, y: 0, width: 2000, height: 200 };
  camera.moveTo(-5000, 5000);
  expect([camera.left, camera.y]).toEqual([-100, 100]);
  camera.shake(10);
  for (let frame = 0; frame < 10; frame++) {
    camera.advance(1 / 60);
    expect(camera.shownX).toBeGreaterThanOrEqual(220);
  }
});

test.each([1, 3])(
  'a followed runner stands still on screen, and the world never steps back (%i subpixels)',
  (subpixels) => {
    const camera = new Camera(640, 360);
    camera.subpixels = subpixels;
    const onScreen: number[] = [];
    const scrolls: number[] = [];
    for (let frame = 0; frame < 300; frame++) {
      const x = 400.3 + frame * 2.6180339;
      camera.follow(x, 180, 1 / 60, 31.4);
      camera.advance(1 / 60);
      scrolls.push(Math.round(camera.shownX * subpixels));
      onScreen.push(Math.round(x * subpixels) - scrolls[frame]);
    }
    expect(new Set(onScreen.slice(100)).size).toBe(1);
    expect(Math.min(...steps(scrolls))).toBeGreaterThanOrEqual(0);
  },
);

test('a camera at rest does not tremble as its subject moves', () => {
  const camera = new Camera(640, 360);
  const shown = new Set<number>();
  for (let x = 0; x < 20; x += 0.37) {
    camera.follow(x, 0, 1 / 60, 500.5 - x);
    camera.advance(1 / 60);
    shown.add(camera.shownX);
  }
  expect(shown.size).toBe(1);
});

test('a shake stays within its size, dies away, and can be turned off', () => {
  const offsets = (shakeScale: number) => {
    const camera = Object.assign(new Camera(640, 360), { shakeScale });
    camera.shake(6, 0.25);
    camera.shake(1, 5);
    return Array.from({ length: 20 }, () => {
      camera.advance(1 / 60);
      return Math.abs(camera.shownX - 320);
    });
  };
  expect(Math.max(...offsets(1))).toBeGreaterThan(3);
  expect(Math.max(...offsets(1))).toBeLessThanOrEqual(6);
  expect(offsets(1).slice(16)).toEqual([0, 0, 0, 0]);
  expect(Math.max(...offsets(0))).toBe(0);
});
