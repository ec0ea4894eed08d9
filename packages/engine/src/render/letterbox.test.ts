import { expect, test } from 'vitest';
import { letterbox } from './letterbox';

const VIEW = { width: 640, height: 360 };

test.each([
  [1280, 720, 1, { canvasWidth: 1280, subpixels: 2, cssLeft: 0 }],
  [1366, 650, 1, { canvasWidth: 1156, canvasHeight: 650, subpixels: 2, cssLeft: 105 }],
  [1920, 1080, 2, { canvasWidth: 3840, subpixels: 3 }],
  [844, 390, 3, { canvasWidth: 2080, canvasHeight: 1170, subpixels: 3, cssHeight: 390 }],
  [640, 360, 4, { canvasWidth: 1920, cssWidth: 640 }],
  [320, 800, 1, { canvasWidth: 320, canvasHeight: 180, subpixels: 1, cssTop: 310 }],
])('%i×%i at ratio %i', (width, height, ratio, fit) => {
  expect(letterbox(VIEW, { width, height }, ratio, 'auto')).toMatchObject(fit);
});

test('without a GPU the browser does the enlarging, but only where its pixels come out even', () => {
  const fit = (width: number) => letterbox(VIEW, { width, height: 9999 }, 1, 'cheapest');
  expect(fit(1280)).toMatchObject({ canvasWidth: 640, canvasHeight: 360, cssWidth: 1280, subpixels: 1 });
  expect(fit(1000)).toMatchObject({ canvasWidth: 1000, subpixels: 1 });
});
