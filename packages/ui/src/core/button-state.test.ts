import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { createManualClock } from '../time/clock';
import { type Blink, createButtonGroup } from './button-state';

function setUp(reducedMotion = false) {
  const clock = createManualClock();
  const group = createButtonGroup(clock, () => reducedMotion);
  const flashes: number[] = [];
  function add(blink: Blink) {
    const looks: string[] = [];
    const onAction = vi.fn();
    const state = group.add({
      blink,
      onAction,
      onLook(look) {
        looks.push(look);
        if (look === 'hit') flashes.push(clock.now());
      },
    });
    return { state, looks, onAction };
  }
  return { clock, add, flashes };
}

it('goes between neutral and hover with the highlight', () => {
  const { state, looks } = setUp().add('once');
  state.setHighlighted(true);
  state.setHighlighted(false);
  expect(looks).toEqual(['hover', 'neutral']);
});

it.each([
  ['once', 1],
  ['rapid', 3],
] as const)('a %s blink flashes %i times, then acts within 400 ms', (blink, count) => {
  const { clock, add, flashes } = setUp();
  const { state, onAction } = add(blink);
  state.press();
  expect(onAction).not.toHaveBeenCalled();
  clock.advance(399);
  expect(flashes).toHaveLength(count);
  expect(onAction).toHaveBeenCalledOnce();
  expect(state.look).toBe('neutral');
});

it('acts once, however often it or its neighbour is pressed during the blink', () => {
  const { clock, add } = setUp();
  const [first, second] = [add('rapid'), add('once')];
  for (let press = 0; press < 10; press++) {
    first.state.press();
    second.state.press();
    clock.advance(20);
  }
  clock.advance(1000);
  expect(first.onAction).toHaveBeenCalledOnce();
  expect(second.onAction).not.toHaveBeenCalled();
});

it('holds a steady highlight with reduced motion', () => {
  const { clock, add } = setUp(true);
  const { state, looks, onAction } = add('rapid');
  state.press();
  clock.advance(399);
  expect(looks).toEqual(['hit', 'neutral']);
  expect(onAction).toHaveBeenCalledOnce();
});

it('never flashes more than three times in a second', () => {
  const presses = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 0, max: 600 })), { minLength: 5, maxLength: 40 });
  fc.assert(
    fc.property(presses, (script) => {
      const { clock, add, flashes } = setUp();
      const [once, rapid] = [add('once'), add('rapid')];
      for (const [isRapid, wait] of script) {
        (isRapid ? rapid : once).state.press();
        clock.advance(wait);
      }
      for (let index = 3; index < flashes.length; index++) {
        expect(flashes[index] - flashes[index - 3]).toBeGreaterThan(1000);
      }
    }),
    { seed: 1 },
  );
});
