import { expect, it, vi } from 'vitest';
import { createView } from '../core/view';
import { createWorld } from '../core/world';
import { createFade } from './fade';

it('covers the stage as far as its time has gone, and turns back from where it is', () => {
  const rect = vi.fn();
  const view = createView(createWorld());
  const fade = createFade(view, { width: 320, height: 180, layer: () => ({ rect }) }, 0x102030);
  const alphaAfter = (seconds) => {
    rect.mockClear();
    view.frame(1, seconds);
    return rect.mock.lastCall?.at(-1);
  };
  expect(alphaAfter(0.1)).toBeUndefined();
  fade.in({ seconds: 0.4 });
  expect(alphaAfter(0.1)).toBeCloseTo(0.75);
  expect(rect.mock.lastCall.slice(0, 5)).toEqual([0, 0, 320, 180, 0x102030]);
  const onEnd = vi.fn();
  fade.out({ seconds: 0.2, onEnd });
  expect(alphaAfter(0.1)).toBeCloseTo(0.875);
  expect(alphaAfter(0.25)).toBe(1);
  expect(onEnd).toHaveBeenCalledOnce();
});
