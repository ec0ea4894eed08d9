import { describe, expect, it, vi } from 'vitest';
import { createRandom, createView, NO_ENTITY, Position, rowOf } from '../core';
import { arena } from './arena.fixture';
import { Ball, Body, Platform, RigidBody } from './components';
import { applyImpulse } from './mass';
import { nearest, overlapping, raycast } from './queries';
import { Targets } from './targets';

/** Every target's geometry, worked out from its components alone. */
function outlines(world, mask) {
  return [Body, Ball, RigidBody].flatMap((kind) =>
    world.rows(Position, kind).flatMap((row) => {
      const entity = world.entityAt(row);
      const { x, y } = world.get(entity, Position);
      const { layer, width, height, radius } = world.get(entity, kind);
      const size = kind === Ball ? { across: 0, down: 0, radius } : { across: width / 2, down: height / 2, radius: 0 };
      return layer & mask ? { entity, x, y, ...size } : [];
    }),
  );
}

function gap(one, x, y, across = 0, down = 0) {
  const apart = [Math.abs(one.x - x) - one.across - across, Math.abs(one.y - y) - one.down - down];
  return Math.hypot(...apart.map((value) => Math.max(0, value))) - one.radius;
}

/** Walks along a ray by the distance to the outline, which never oversteps it. */
function distanceAlong(one, x, y, angle, length) {
  for (let along = 0; along <= length; ) {
    const free = gap(one, x + along * Math.cos(angle), y + along * Math.sin(angle));
    if (free < 1e-6) return along;
    along += free;
  }
  return Infinity;
}

describe('queries', () => {
  it.each([0, -3000, 1e7])('agree with testing everything while a system changes the world round %d', (origin) => {
    const random = createRandom(origin + 1);
    const world = arena(['.']);
    const place = () => ({ x: origin + random.range(-250, 250), y: origin + random.range(-250, 250) });
    const size = () => random.pick([0.01, 300, ...new Array(30).fill(20)]) * random.range(0.5, 1);
    const shape = () => {
      const layer = random.pick([0, 1, 1, 2, 6]);
      const box = { width: size(), height: size(), layer };
      return random.pick([Body(box), RigidBody(box), Ball({ radius: size() / 2, layer })]);
    };
    const entities = Array.from({ length: 90 }, () => world.spawn(Position(place()), shape()));
    const strip = (entity) => {
      for (const kind of [Body, Ball, RigidBody]) world.remove(entity, kind);
    };
    const changes = [
      () => entities.push(world.spawn(Position(place()), shape())),
      (entity) => world.despawn(entity),
      (entity) => Object.assign(world.get(entity, Position), place()),
      (entity) => world.add(entity, Position(place())),
      (entity) => world.has(entity, Body) && Object.assign(world.get(entity, Body), { width: 90, layer: 2 }),
      strip,
      (entity) => [strip(entity), world.add(entity, shape())],
    ];
    let hits = 0;
    world.system('think', () => {
      for (let i = 0; i < 150; i++) {
        const entity = random.pick(entities.filter((one) => world.isAlive(one)));
        if (i % 75 === 74) world.columns(Position).x[rowOf(entity)] = place().x;
        else random.pick(changes)(entity);
        const { x, y } = i % 2 || !world.isAlive(entity) ? place() : world.get(entity, Position);
        const mask = random.pick([-1, 1, 4]);
        const all = outlines(world, mask);
        const inBox = all.filter((one) => gap(one, x, y, 60, 25) <= 0).map((one) => one.entity);
        expect(overlapping(world, x, y, 120, 50, mask)).toEqual(inBox);

        const others = all.filter((one) => one.entity !== entity);
        const maxDistance = random.pick([40, Infinity]);
        const distance = (one) => Math.max(0, gap(one, x, y));
        others.sort((a, b) => distance(a) - distance(b) || rowOf(a.entity) - rowOf(b.entity));
        const closest = distance(others[0]) <= maxDistance ? others[0].entity : NO_ENTITY;
        expect(nearest(world, x, y, { mask, maxDistance, ignore: entity })).toBe(closest);

        const [angle, length] = [random.range(0, 7), random.pick([100, 2000])];
        const first = Math.min(...others.map((one) => distanceAlong(one, x, y, angle, length)));
        const to = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
        expect(raycast(world, x, y, ...to, { mask, ignore: entity })?.distance ?? Infinity).toBeCloseTo(first, 2);
        hits += Math.min(inBox.length, first < Infinity ? 1 : 0);
      }
    });
    world.step();
    expect(hits).toBeGreaterThan(40);
  });

  it.each([5, 200])('see a loop that moves each of %d bodies through columns that it holds', (count) => {
    const world = arena(['.']);
    const bodies = Array.from({ length: count }, (_, i) => world.spawn(Position({ x: 40 * i, y: 0 }), Body()));
    const { y } = world.columns(Position);
    for (const [i, body] of bodies.entries()) {
      y[rowOf(body)] = 500;
      expect(overlapping(world, 40 * i, 500, 2, 2)).toEqual([body]);
    }
  });

  describe.each([5, 200])('among %d bodies, after many queries that found nothing changed,', (count) => {
    function crowd() {
      const world = arena(['.']);
      const bodies = Array.from({ length: count }, (_, i) =>
        world.spawn(Position({ x: 40 * i, y: 0 }), Body({ gravity: 0 })),
      );
      const take = () => ({ y: world.columns(Position).y, height: world.columns(Body).height });
      const writeAndAsk = ({ y, height }) => {
        for (let i = 0; i < 40; i++) expect(overlapping(world, 0, 500, 1e5, 2)).toEqual([]);
        y[rowOf(bodies[1])] = 500;
        height[rowOf(bodies[3])] = 1100;
        return overlapping(world, 0, 500, 1e5, 2);
      };
      return { world, take, writeAndAsk, written: [bodies[1], bodies[3]] };
    }

    it.each(['in the system', 'at set-up'])('see writes through columns taken %s', (when) => {
      const { world, take, writeAndAsk, written } = crowd();
      const kept = when === 'at set-up' ? take() : undefined;
      let found = [];
      world.system('think', () => void take());
      world.system('think', () => {
        found = writeAndAsk(kept ?? take());
      });
      world.step();
      expect(found).toEqual(written);
    });

    it('see writes through columns between ticks', () => {
      const { world, take, writeAndAsk, written } = crowd();
      const taken = [];
      world.system('think', () => void taken.push(take()));
      world.step();
      expect(writeAndAsk(taken[0])).toEqual(written);
    });

    it('refuse writes through columns that another system took', () => {
      const { world, take, writeAndAsk, written } = crowd();
      const taken = [];
      world.system('think', () => void taken.push(take()));
      world.system('think', () => void writeAndAsk(taken[0]));
      expect(() => world.step()).toThrow(
        `Entity ${written[0]} was changed through columns kept from an earlier system`,
      );
    });
  });

  it('do not look for writes to columns that only other systems and views take', () => {
    const world = arena(['.']);
    for (let i = 0; i < 300; i++) world.spawn(Position({ x: 40 * i, y: 0 }), Body());
    const view = createView(world);
    view.system('draw', () => void world.columns(Position));
    view.frame(1, 0);
    world.system('think', () => void world.columns(Position));
    world.system('think', () => world.each([Position, Body], ({ x, y }) => void nearest(world, x, y)));
    const looks = [vi.spyOn(Targets.prototype, 'updateMoved'), vi.spyOn(Targets.prototype, 'updateAll')];
    world.step();
    expect(looks.map((look) => look.mock.calls.length)).toEqual([0, 0]);
    vi.restoreAllMocks();
  });

  it('do not list the targets again in a loop that moves, pushes, spawns and despawns', () => {
    const world = arena(['.']);
    for (let i = 0; i < 300; i++) world.spawn(Position({ x: 40 * i, y: 0 }), Body());
    const rows = vi.spyOn(world, 'rows');
    world.each([Position, Body], (at, _, entity) => {
      at.y += 5;
      applyImpulse(world, nearest(world, at.x, at.y, { ignore: entity }), 10, 0);
      world.spawn(Position({ x: at.x, y: 90 }), Ball());
      world.despawn(entity);
    });
    expect(rows.mock.calls.length).toBeLessThan(40);
  });

  it('see a step and a restore', () => {
    const world = arena(['.']);
    const fields = { vy: 6000, gravity: 0 };
    const bodies = Array.from({ length: 50 }, (_, i) => world.spawn(Position({ x: 40 * i, y: 0 }), Body(fields)));
    const foundAt = (y) => bodies.flatMap((_, i) => overlapping(world, 40 * i, y, 2, 2));
    const start = world.snapshot();
    expect(foundAt(0)).toEqual(bodies);
    world.step();
    expect([foundAt(0), foundAt(100)]).toEqual([[], bodies]);
    world.restore(start);
    expect([foundAt(0), foundAt(100)]).toEqual([bodies, []]);
  });

  it('reach across any distance, and name a value that is no number', () => {
    const world = arena(['.']);
    expect([nearest(world, 0, 0), raycast(world, 0, 0, 0, 0)]).toEqual([NO_ENTITY, undefined]);
    const far = world.spawn(Position({ x: -1e9, y: 0 }), Body({ layer: 2 }));
    for (let i = 0; i < 50; i++) world.spawn(Position({ x: 40 * i, y: 100 }), Body());
    for (let i = 0; i < 20; i++) {
      expect([nearest(world, 0, 0, { mask: 2 }), raycast(world, 0, 0, -1e12, 0)?.entity]).toEqual([far, far]);
    }
    expect(overlapping(world, 0, 0, Infinity, Infinity)).toHaveLength(51);
    expect(() => nearest(world, Number.NaN, 0)).toThrow('nearest: x is NaN');
  });
});

describe('a ray', () => {
  it('stops at the first of terrain, solid platforms and things on its layers', () => {
    const world = arena(['..........#']);
    const shooter = world.spawn(Position({ x: 8, y: 8 }), Body());
    world.spawn(Position({ x: 40, y: 8 }), Platform({ thin: true }));
    const ball = world.spawn(Position({ x: 70, y: 8 }), Ball({ layer: 2 }));
    const gate = world.spawn(Position({ x: 100, y: 8 }), Platform());
    const hidden = world.spawn(Position({ x: 200, y: 8 }), RigidBody({ layer: 4 }));
    const cast = (options) => raycast(world, 8, 8, 300, 8, options);
    expect(cast({})).toEqual({ entity: shooter, x: 8, y: 8, normalX: 0, normalY: 0, distance: 0 });
    expect(cast({ ignore: shooter })).toMatchObject({ entity: ball, x: expect.closeTo(60), normalX: -1 });
    expect(cast({ mask: 4 })).toMatchObject({ entity: gate, distance: expect.closeTo(84) });
    expect(cast({ mask: 4, terrain: false })?.entity).toBe(hidden);
    world.remove(gate, Platform);
    expect(cast({ mask: 4 })).toMatchObject({ entity: NO_ENTITY, x: expect.closeTo(160) });
  });
});
