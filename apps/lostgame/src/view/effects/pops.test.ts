import { createView, TICK_SECONDS } from '@lostgame/engine';
import type { Font, Layer, Stage } from '@lostgame/engine/render';
import { expect, test } from 'vitest';
import { yard } from '../../rules/run/yard.fixture';
import { VITALS } from '../hud/layout';
import { createPops } from './pops';

/** Pixels, of a digit with its outline as numbers are drawn. */
const DIGIT = { width: 9, height: 14 };

const CASES = [0, 3, 10, 20].flatMap((apart) => [240, 120, 95].map((y) => [apart, y]));

test.each(CASES)('numbers %i ticks apart at y = %i never share a line or reach the HUD', (apart, y) => {
  const view = createView(yard().world);
  let lines: number[] = [];
  const stage = { camera: { left: 0, top: 0, width: 640, height: 360 } } as Stage;
  const layer = { text: (_font: Font, _text: string, _x: number, y: number) => lines.push(y) } as unknown as Layer;
  const pops = createPops(view, stage, layer, { width: (text: string) => text.length * DIGIT.width } as Font);
  let most = 0;
  for (let tick = 0; tick < 80; tick++) {
    for (const blow of [0, 1, 2]) if (tick === blow * apart) pops.pop('10', 300 + 9 * blow, y, 0xffffff);
    lines = [];
    view.frame(1, TICK_SECONDS);
    lines.sort((a, b) => a - b);
    for (let at = 1; at < lines.length; at++) expect(lines[at] - lines[at - 1]).toBeGreaterThanOrEqual(DIGIT.height);
    expect(Math.min(...lines)).toBeGreaterThan(VITALS.y + VITALS.height);
    most = Math.max(most, lines.length);
  }
  expect(most).toBe(3);
});
