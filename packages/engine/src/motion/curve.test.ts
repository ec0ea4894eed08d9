import { describe, expect, it } from 'vitest';
import { Body, createWorld, decodeSnapshot, encodeSnapshot, Platform, Position, Sprite } from '..';
import { CurveEnded, Curves, createCurve, Follower, followers } from '.';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const UNEVEN = points([0, 0], [200, 0], [204, 6], [100, 150]);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('a curve', () => {
  it('passes through its points, and stops at its ends', () => {
    const curve = createCurve(UNEVEN);
    expect(curve.points).toEqual(expect.arrayContaining(UNEVEN));
    expect(curve.at(-5)).toMatchObject(UNEVEN[0]);
    expect(curve.at(1e9)).toMatchObject(UNEVEN[3]);
  });

  it.each([false, true])('has an even speed and no corner, with closed: %s', (closed) => {
    const curve = createCurve(UNEVEN, { closed });
    for (let distance = 0; distance < curve.length + (closed ? 5 : -1); distance += 0.5) {
      const [here, next] = [curve.at(distance), curve.at(distance + 0.5)];
      expect(apart(here, next)).toBeCloseTo(0.5, 1);
      expect(Math.cos(next.angle - here.angle)).toBeGreaterThan(0.9);
    }
  });

  it('can be straight, and goes round either way when closed', () => {
    const curve = createCurve(points([0, 0], [30, 0], [30, 40]), { straight: true, closed: true });
    expect(curve.length).toBe(120);
    expect(curve.at(170)).toEqual({ x: 30, y: 20, angle: Math.PI / 2 });
    expect(curve.at(-110)).toEqual({ x: 10, y: 0, angle: 0 });
  });

  it('ignores a repeated point, and refuses too few or bad ones', () => {
    const repeated = [UNEVEN[0], ...UNEVEN, UNEVEN[3], UNEVEN[0]];
    expect(createCurve(repeated, { closed: true }).points).toEqual(createCurve(UNEVEN, { closed: true }).points);
    expect(() => createCurve([], { closed: true })).toThrow('two different points');
    expect(() => createCurve(points([1, 1], [1, 1]))).toThrow('two different points');
    expect(() => createCurve(points([1, 1], [Number.NaN, 2]))).toThrow('Point 1 of a curve is at NaN, 2');
  });
});

describe('a follower', () => {
  function setUp(bend = UNEVEN) {
    const world = createWorld({ plugins: [followers] });
    world.share(Curves, { line: createCurve(points([0, 0], [0, 30]), { straight: true }), bend: createCurve(bend) });
    const ends = [];
    world.on(CurveEnded, () => ends.push(world.tick));
    const run = (ticks) => Array.from({ length: ticks }, () => world.step());
    return { world, ends, run };
  }

  it('waits its turn, travels, and says once that it has arrived', () => {
    const { world, ends, run } = setUp();
    const entity = world.spawn(Follower({ curve: 'line', distance: -10, offsetX: 5 }));
    run(10);
    expect({ ...world.get(entity, Position) }).toEqual({ x: 5, y: 0 });
    run(29);
    expect([world.get(entity, Position).y, ends.length]).toEqual([29, 0]);
    run(1);
    expect(ends).toHaveLength(1);
    run(20);
    expect([world.get(entity, Position).y, ends.length]).toEqual([30, 1]);
  });

  it('turns its sprite, and can be sent back at each end, however fast', () => {
    const { world, ends, run } = setUp();
    const entity = world.spawn(Follower({ curve: 'line', speed: 6000, turns: true, artAngle: Math.PI / 2 }), Sprite());
    world.on(CurveEnded, (ended) => (world.get(ended, Follower).speed *= -1));
    run(3);
    expect([world.get(entity, Sprite).rotation, ends.length]).toEqual([0, 3]);
    run(1);
    expect([world.get(entity, Sprite).rotation, world.get(entity, Position).y]).toEqual([Math.PI, 0]);
  });

  it('carries the riders of a platform, which stops when it follows no more', () => {
    const { world, run } = setUp(points([0, 0], [200, 0]));
    const lift = world.spawn(Follower({ curve: 'bend', speed: 0 }), Platform({ width: 32, height: 8 }));
    const rider = world.spawn(Position({ y: -14 }), Body());
    run(10);
    world.get(lift, Follower).speed = 60;
    run(60);
    world.remove(lift, Follower);
    run(10);
    for (const entity of [lift, rider]) expect(world.get(entity, Position).x).toBeCloseTo(60);
  });

  it('goes on from a stored snapshot, but not along other curves', () => {
    const [first, second] = [setUp(), setUp()];
    first.world.spawn(Follower({ curve: 'bend', speed: 400 }));
    first.run(20);
    const text = encodeSnapshot(first.world.snapshot());
    second.world.restore(decodeSnapshot(text, second.world));
    for (const { run } of [first, second]) run(60);
    expect(first.ends).toHaveLength(1);
    expect([second.world.hash(), second.ends]).toEqual([first.world.hash(), first.ends]);
    expect(() => decodeSnapshot(text, setUp(UNEVEN.slice(1)).world)).toThrow('Curves differs');
  });

  it('is placed before physics needs it, when a system spawns it', () => {
    const { world, run } = setUp();
    world.system('think', () => world.spawn(Follower({ curve: 'line' }), Body({ gravity: 0 })));
    run(1);
    expect(world.get(world.first(Follower), Position).y).toBe(1);
  });

  it('names a curve that is missing', () => {
    const { world, run } = setUp();
    world.spawn(Follower({ curve: 'toString' }));
    expect(() => run(1)).toThrow('"toString". The curves are: line, bend.');
  });
});
