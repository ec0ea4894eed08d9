import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createView, createWorld, definePlugin, defineResource, Position } from '../core';
import { FakePage, Moves } from '../input/page.fixture';
import { createManualClock } from './clock';
import { createLoop, type LoopOptions } from './loop';
import { worldScene } from './world-scene';

const RATES = [30, 60, 120, 144, 240];

function startLoop(target, options: LoopOptions = {}) {
  const clock = createManualClock();
  const loop = createLoop(target, { ...options, clock });
  loop.start();
  clock.advance(0);
  const run = (seconds: number, hertz = 60) => {
    for (let frame = 0; frame < seconds * hertz; frame++) clock.advance(1000 / hertz);
  };
  return { clock, loop, run };
}

function countingLoop(options?: LoopOptions) {
  const target = { tick: vi.fn(), draw: vi.fn() };
  const started = startLoop(target, options);
  target.draw.mockClear();
  return { ...started, ...target };
}

const Jumps = defineResource('Jumps', () => ({ count: 0, speed: 0 }));

const hopper = definePlugin('hopper', [], (world) => {
  const hero = world.spawn(Position());
  world.system('move', () => {
    const [moves, jumps, position] = [world.input(Moves), world.resource(Jumps), world.get(hero, Position)];
    if (moves.pressed('jump')) Object.assign(jumps, { count: jumps.count + 1, speed: -5 - world.random.next() });
    jumps.speed += 0.3;
    position.x += moves.axis('left', 'right');
    position.y += jumps.speed;
  });
});

describe('the loop', () => {
  it('does not catch up with ticks that are very slow', () => {
    const tick = vi.fn();
    const clock = { ...createManualClock(), now: () => 60 * tick.mock.calls.length };
    createLoop({ tick, draw() {} }, { clock }).start();
    clock.advance(0);
    clock.advance(1000);
    expect(tick).toHaveBeenCalledTimes(2);
  });

  it.each(RATES)('runs 600 ticks in ten seconds at %d Hz', (hertz) => {
    const { run, tick } = countingLoop();
    run(10, hertz);
    expect(Math.abs(tick.mock.calls.length - 600)).toBeLessThanOrEqual(1);
  });

  it('gives one recording the same hash at every rate as without a loop', () => {
    const recording = fc.sample(fc.nat(31), { seed: 1, numRuns: 300 });
    const headless = createWorld({ seed: 7, plugins: [hopper] });
    for (const input of recording) headless.step(input);
    const hashes = RATES.map((hertz) => {
      const world = createWorld({ seed: 7, plugins: [hopper] });
      const seen = new Map<number, unknown>();
      const sample = () => {
        seen.set(world.tick, world.hash());
        return recording[world.tick] ?? 0;
      };
      startLoop(worldScene({ world, view: createView(world), input: { sample } })).run(5.5, hertz);
      return seen.get(recording.length);
    });
    expect(hashes).toEqual(RATES.map(() => headless.hash()));
  });

  it.each([0, 1, 3])('shows systems a tap once when the next frame runs %d ticks', (ticks) => {
    const page = new FakePage();
    const world = createWorld({ seed: 1, plugins: [hopper] });
    const { clock, run } = startLoop(worldScene({ world, view: createView(world), input: page.input }));
    page.tap('Space');
    clock.advance(1 + (ticks * 1000) / 60);
    expect(world.tick).toBe(ticks);
    run(0.5);
    expect(world.resource(Jumps).count).toBe(1);
  });

  it('runs five ticks after a gap of 15 minutes, and drops the rest', () => {
    const { clock, tick, draw } = countingLoop();
    clock.advance(15 * 60_000);
    expect(tick).toHaveBeenCalledTimes(5);
    expect(draw.mock.calls[0][1]).toBeCloseTo(5 / 60);
    clock.advance(1000 / 60);
    expect(tick).toHaveBeenCalledTimes(6);
  });

  it('ticks once a frame at 60 Hz although frame times are rounded to milliseconds', () => {
    const { clock, tick } = countingLoop();
    for (let frame = 1; frame <= 600; frame++) {
      clock.advance(Math.floor((frame * 1000) / 60) - Math.floor(((frame - 1) * 1000) / 60));
      expect(tick).toHaveBeenCalledTimes(frame);
    }
  });

  it('moves the drawn time on by exactly each frame, whatever its length', () => {
    const isSmooth = fc.property(fc.array(fc.double({ min: 0, max: 80, noNaN: true })), (frames) => {
      const { clock, tick, draw } = countingLoop();
      const drawnTime = () => tick.mock.calls.length + draw.mock.lastCall?.[0];
      clock.advance(0);
      for (const milliseconds of frames) {
        const before = drawnTime();
        clock.advance(milliseconds);
        expect(drawnTime() - before).toBeCloseTo(milliseconds * 0.06, 6);
        expect(Math.abs(draw.mock.lastCall?.[0] - 0.5)).toBeLessThanOrEqual(0.5);
      }
    });
    fc.assert(isSmooth, { seed: 2 });
  });

  it('slows game time but not frame listeners', () => {
    const { loop, run, tick, draw } = countingLoop();
    const listener = vi.fn();
    loop.onFrame(listener);
    loop.timeScale = 0.5;
    run(2);
    expect(tick).toHaveBeenCalledTimes(60);
    expect(draw.mock.lastCall?.[1]).toBeCloseTo(1 / 120);
    expect(listener.mock.lastCall?.[0]).toBeCloseTo(1 / 60);
  });

  it('only calls frame listeners while frozen, steps by hand with one draw, and owes nothing after', () => {
    const { loop, run, tick, draw } = countingLoop();
    const listener = vi.fn();
    loop.onFrame(listener);
    loop.freeze();
    run(1);
    expect([tick, draw, listener].map((spy) => spy.mock.calls.length)).toEqual([0, 0, 60]);
    loop.step(120);
    expect(draw.mock.calls).toEqual([[1, 2]]);
    loop.resume();
    run(1);
    expect(Math.abs(tick.mock.calls.length - 180)).toBeLessThanOrEqual(1);
  });

  it('stops on the tick that freezes it', () => {
    const { loop, clock, tick } = countingLoop();
    tick.mockImplementation(loop.freeze);
    clock.advance(60);
    expect(tick).toHaveBeenCalledTimes(1);
  });

  it('runs once however often it is started, and skips the time it was stopped', () => {
    const { loop, clock, run, tick, draw } = countingLoop();
    loop.start();
    run(1);
    expect(draw).toHaveBeenCalledTimes(60);
    loop.stop();
    run(1);
    loop.start();
    clock.advance(5000);
    expect(tick).toHaveBeenCalledTimes(60);
  });

  it('reports an error once and freezes, while menus go on', () => {
    const onError = vi.fn();
    const { loop, run, tick } = countingLoop({ onError });
    const menu = vi.fn();
    loop.onFrame(() => JSON.parse('a broken listener'));
    loop.onFrame(menu);
    tick.mockImplementation(() => BigInt(0.5));
    run(1);
    expect(onError.mock.calls.map(([error]) => error.name)).toEqual(['SyntaxError', 'RangeError']);
    expect([loop.frozen, menu.mock.calls.length]).toEqual([true, 60]);
  });

  it('refuses a nonsensical step or time scale', () => {
    const { loop } = countingLoop();
    for (const bad of [-1, Number.NaN, Number.POSITIVE_INFINITY]) {
      expect(() => loop.step(bad)).toThrow('whole number');
      expect(() => Object.assign(loop, { timeScale: bad })).toThrow('timeScale');
    }
  });
});
