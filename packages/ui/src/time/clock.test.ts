import { expect, it, vi } from 'vitest';
import { createClock, createManualClock } from './clock';

it('runs tasks in the order they fall due, including those scheduled on the way', () => {
  const clock = createManualClock();
  const seen: number[] = [];
  clock.after(30, () => seen.push(clock.now()));
  clock.after(10, () => clock.after(5, () => seen.push(clock.now())));
  clock.after(20, () => seen.push(-1))();
  clock.advance(100);
  expect(seen).toEqual([15, 30]);
});

it('keeps the remaining time of a task across a pause', () => {
  const source = createManualClock();
  const clock = createClock(source);
  const task = vi.fn();
  clock.after(100, task);
  source.advance(60);
  clock.setPaused(true);
  source.advance(5000);
  clock.setPaused(false);
  source.advance(39);
  expect(task).not.toHaveBeenCalled();
  source.advance(1);
  expect(task).toHaveBeenCalledOnce();
  expect(clock.now()).toBe(100);
});
