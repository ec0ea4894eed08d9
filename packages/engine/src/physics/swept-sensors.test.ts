import { describe, expect, it } from 'vitest';
import { createRandom, Position } from '../core';
import { arena, record, run } from './arena.fixture';
import { Ball, Body, Crushed, Platform, RigidBody } from './components';
import { overlapping } from './queries';
import { HitBox, Left, Sensor, Struck, Touched } from './sensors';

const BULLET = { width: 4, height: 4 };

describe.each([
  ['a sensor', (fields) => Sensor(fields), Touched, 'other'],
  ['a hit box', (fields) => HitBox({ ticks: 99, ...fields }), Struck, 'target'],
])('%s', (_, zone, event, field) => {
  const meetings = (world) => {
    const events = record(world, event);
    return () => events.map((payload) => payload[field]);
  };

  it.each([1500, 9000])('meets every bullet at %d px/s once', (vx) => {
    const world = arena(['.']);
    const met = meetings(world);
    world.spawn(Position({ x: 300, y: 0 }), zone({}));
    for (let x = 0; x < 25; x++) {
      world.spawn(Position({ x, y: -6 }), Body({ ...BULLET, vx, gravity: 0 }));
      world.spawn(Position({ x: 6 * x, y: 6 }), Ball({ radius: 2, vx, drag: 0, mask: 0 }));
    }
    run(world, 20);
    expect([met().length, new Set(met()).size]).toEqual([50, 50]);
  });

  it.each(['Body', 'Platform', 'the game'])(
    'that is a bullet moved by %s meets each target, nearest first',
    (mover) => {
      const world = arena(['.']);
      const met = meetings(world);
      const targets = Array.from({ length: 20 }, (_, i) =>
        world.spawn(Position({ x: 300 - 7 * i, y: 4 }), Ball({ radius: 2.5, layer: 2 })),
      );
      const bullet = world.spawn(Position(), zone({ ...BULLET, mask: 2 }));
      if (mover === 'Body') world.add(bullet, Body({ ...BULLET, vx: 6000, gravity: 0 }));
      else if (mover === 'Platform') world.add(bullet, Platform({ vx: 6000, thin: true }));
      else world.system('think', () => Object.assign(world.get(bullet, Position), { x: 25 * world.time }));
      run(world, 14);
      expect(met()).toEqual(targets.reverse());
    },
  );

  it.each([
    ['a long write', (world, entity) => Object.assign(world.get(entity, Position), { x: 100 })],
    ['a short add', (world, entity) => world.add(entity, Position({ x: 42, y: 0 }))],
  ])('misses what %s takes past it, whichever of the two moves and whenever', (_, teleport) => {
    for (const phase of ['think', 'move', 'end']) {
      for (const moved of [0, 1]) {
        const world = arena(['.']);
        const met = meetings(world);
        const parts = [zone({}), Body({ gravity: 0, vy: 1 })];
        const traveller = world.spawn(Position(), parts[moved]);
        world.spawn(Position({ x: 20, y: 0 }), parts[1 - moved]);
        world.system(phase, () => teleport(world, traveller));
        run(world, 3);
        expect(met()).toEqual([]);
      }
    }
  });

  it('meets a bullet on its first move, and not on the way from its row’s last owner', () => {
    const world = arena(['.']);
    const met = meetings(world);
    world.despawn(world.spawn(Position({ x: -40, y: 0 })));
    const zones = [-20, 12].map((x) => [Position({ x, y: 0 }), zone(BULLET)]);
    let bullet = 0;
    world.system('think', () => {
      bullet ||= world.spawn(Position(), Body({ ...BULLET, vx: 1500, gravity: 0 }));
      for (const parts of zones.splice(0)) world.spawn(...parts);
    });
    run(world, 2);
    expect(met()).toEqual([bullet]);
  });

  it('meets a body that runs past along a floor', () => {
    const world = arena(['.', '#'.repeat(60)]);
    const met = meetings(world);
    world.spawn(Position({ x: 450, y: 8 }), zone({}));
    const runner = world.spawn(Position({ x: 8, y: 8 }), Body({ vx: 6000 }));
    run(world, 8);
    expect(met()).toEqual([runner]);
  });

  it('meets a ball that bounces in and out within a tick', () => {
    const world = arena(['....#']);
    const met = meetings(world);
    world.spawn(Position({ x: 62, y: 8 }), zone(BULLET));
    const ball = world.spawn(Position({ x: 42, y: 8 }), Ball({ radius: 2, vx: 2400 }));
    world.step();
    expect([met(), world.get(ball, Position).x < 50]).toEqual([[ball], true]);
  });

  it('meets what small steps along both moves would, and nothing else', () => {
    const random = createRandom(3);
    const world = arena(['.']);
    const events = record(world, event);
    const place = () => Position({ x: random.range(-250, 250), y: random.range(-250, 250) });
    const size = () => ({ width: random.range(2, 30), height: random.range(2, 30) });
    const zones = Array.from({ length: 40 }, (_, i) => {
      const box = { ...size(), ...(i === 0 && { width: Infinity }), offsetX: 5 };
      return { box, entity: world.spawn(place(), zone(box)) };
    });
    for (let i = 0; i < 20; i++) {
      world.spawn(place(), Body({ ...size(), gravity: 0 }));
      world.spawn(place(), Ball({ radius: random.range(1, 15) }));
      world.spawn(place(), RigidBody({ ...size(), angle: random.range(0, 3) }));
    }
    const moves = world.entities().map((entity) => {
      const at = world.get(entity, Position);
      return { at, ...at, dx: random.range(-40, 40), dy: random.range(-40, 40) };
    });
    const goTo = (time) => {
      for (const { at, x, y, dx, dy } of moves) Object.assign(at, { x: x + dx * time, y: y + dy * time });
    };
    // Sampling misses a graze, which a slightly larger box does not.
    const [surely, possibly] = [new Set(), new Set()];
    for (let step = 0; step <= 80; step++) {
      goTo(step / 80);
      for (const { entity, box } of zones) {
        const { x, y } = world.get(entity, Position);
        for (const other of overlapping(world, x + 5, y, box.width, box.height)) surely.add(`${entity} ${other}`);
        for (const other of overlapping(world, x + 5, y, box.width + 1, box.height + 1))
          possibly.add(`${entity} ${other}`);
      }
    }
    goTo(0);
    world.system('move', () => goTo(1));
    world.step();
    const pairs = events.map((payload) => `${payload.sensor ?? payload.hitBox} ${payload[field]}`);
    expect(surely.size).toBeGreaterThan(30);
    expect([...surely].filter((pair) => !pairs.includes(pair))).toEqual([]);
    expect(pairs.filter((pair) => !possibly.has(pair))).toEqual([]);
  });
});

it('something leaves a sensor in the tick in which it goes out, or the one after it has passed through', () => {
  const world = arena(['.']);
  const log = [];
  world.on(Touched, ({ other }) => log.push(['in', other, world.tick]));
  world.on(Left, ({ other }) => log.push(['out', other, world.tick]));
  world.spawn(Position({ x: 30, y: 0 }), Sensor());
  const fast = world.spawn(Position(), Body({ vx: 3600, gravity: 0 }));
  const slow = world.spawn(Position(), Body({ vx: 600, gravity: 0 }));
  run(world, 8);
  expect(log.join(' ')).toBe(`in,${fast},1 out,${fast},2 in,${slow},2 out,${slow},5`);
});

it('a body that a handler sends home in the middle of the move touches nothing on the way', () => {
  const world = arena(['.#']);
  const touches = record(world, Touched);
  const body = world.spawn(Position({ x: 24, y: -8 }), Body());
  world.spawn(Position({ x: 24, y: -24 }), Platform({ width: 90, vy: 60 }));
  world.spawn(Position({ x: 200, y: -8 }), Sensor());
  world.on(Crushed, () => Object.assign(world.get(body, Position), { x: 400 }));
  run(world, 10);
  expect([world.get(body, Position).x, touches]).toEqual([400, []]);
});

it('a hit box remembers what it has struck through a restore', () => {
  const world = arena(['.']);
  world.spawn(Position(), HitBox({ ticks: 9 }));
  world.spawn(Position(), Body({ gravity: 0 }));
  const strikes = record(world, Struck);
  const before = world.snapshot();
  world.step();
  const after = world.snapshot();
  const counts = [before, after].map((snapshot) => {
    world.restore(snapshot);
    world.step();
    return strikes.length;
  });
  expect(counts).toEqual([2, 2]);
});
