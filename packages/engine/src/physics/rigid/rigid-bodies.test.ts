import { describe, expect, it } from 'vitest';
import { NO_ENTITY, Position, type World } from '../../core';
import { arena, record, room, run } from '../arena.fixture';
import { Ball, Body, Platform, RigidBody } from '../components';
import { applyImpulse, massOf } from '../mass';
import { Platformer } from '../platformer-fields';
import { spawnBridge, spawnSeeSaw } from './assemblies';
import { Joint, RigidGravity, RigidImpact } from './components';

function spawnRigid(world: World, x: number, y: number, fields: Partial<typeof RigidBody.defaults> = {}) {
  const entity = world.spawn(Position({ x, y }), RigidBody(fields));
  return { entity, at: world.get(entity, Position), rigid: world.get(entity, RigidBody) };
}

function spawnHero(world: World, x: number, feet: number, move = 0) {
  const entity = world.spawn(Position({ x, y: feet - 11 }), Body({ width: 10, height: 22 }), Platformer({ move }));
  return {
    entity,
    at: world.get(entity, Position),
    body: world.get(entity, Body),
    hero: world.get(entity, Platformer),
  };
}

const stack = (world: World, count: number) =>
  Array.from({ length: count }, (_, i) => spawnRigid(world, 200 + (i % 2), 294 - 20 * i));
const boulder = { shape: 'circle', radius: 14 } as const;

describe('crates', () => {
  it('stand in a tall stack and fall asleep', () => {
    const world = arena(room(30, 20));
    const crates = stack(world, 8);
    run(world, 60);
    expect(crates.every(({ rigid }) => rigid.asleep)).toBe(true);
    expect(Math.hypot(crates[7].at.x - 201, crates[7].at.y - 154)).toBeLessThan(1);
  });

  it('are toppled by a ball, which loses its speed to them', () => {
    const world = arena(room(30, 20));
    const crates = stack(world, 3);
    const ball = world.spawn(Position({ x: 100, y: 250 }), Ball({ vx: 400 }));
    run(world, 20);
    expect(world.get(ball, Ball).vx).toBeLessThan(50);
    run(world, 120);
    expect(crates[2].at.y).toBeCloseTo(294, 0);
  });

  it('wake and fall when what held them is taken away', () => {
    const world = arena(room(30, 20));
    const [bottom, top] = stack(world, 2);
    const shelf = world.spawn(Position({ x: 100, y: 200 }), Platform({ width: 32 }));
    const shelved = spawnRigid(world, 100, 186, { asleep: true });
    run(world, 60);
    world.despawn(bottom.entity);
    world.remove(shelf, Platform);
    const impacts = record(world, RigidImpact);
    run(world, 60);
    expect([top.at.y, shelved.at.y]).toEqual([expect.closeTo(294, 0), expect.closeTo(294, 0)]);
    expect(new Set(impacts.map(({ other }) => other))).toEqual(new Set([NO_ENTITY]));
  });

  it('rest on thin tiles and ride platforms', () => {
    const world = arena(['.', '.', '===']);
    world.spawn(Position({ x: 200, y: 36 }), Platform({ width: 64, vx: 40, vy: -20 }));
    const [resting, riding] = [spawnRigid(world, 24, 0), spawnRigid(world, 200, 22)];
    run(world, 120);
    expect(resting.at.y).toBeCloseTo(22, 0);
    expect(Math.hypot(riding.at.x - 280, riding.at.y + 18)).toBeLessThan(2);
  });

  it('are pushed over joins in the floor up to a wall, and carry someone standing on them', () => {
    const world = arena([...room(20, 6).slice(0, -1), '#######III###I######']);
    const crate = spawnRigid(world, 70, 70, { asleep: true });
    const rider = spawnHero(world, 72, 60);
    const pusher = spawnHero(world, 40, 80, 1);
    run(world, 360);
    expect([crate.at.x, crate.rigid.angle]).toEqual([expect.closeTo(294, 0), expect.closeTo(0, 1)]);
    expect([pusher.at.x, pusher.body.wall]).toEqual([expect.closeTo(279, 0), 1]);
    expect(rider.body.ground).toBe(crate.entity);
  });

  it('spin when struck off centre, and coast to rest without gravity', () => {
    const world = arena(['.']);
    Object.assign(world.resource(RigidGravity), { y: 0, airFriction: 4 });
    const { entity, at, rigid } = spawnRigid(world, 0, 0, { asleep: true });
    applyImpulse(world, entity, massOf(world, entity) * 100, 0, 0, -10);
    expect([rigid.vx, rigid.spin]).toEqual([100, expect.closeTo(15)]);
    run(world, 120);
    expect([at.x, at.y, rigid.asleep]).toEqual([expect.closeTo(25, 0), 0, true]);
  });

  it('pass through no wall or narrow platform at any speed', () => {
    for (let x = 40; x < 56; x += 1.3) {
      const world = arena(room(12, 12));
      world.spawn(Position({ x: 96, y: 100 }), Platform({ width: 160, height: 2 }));
      const things = [
        spawnRigid(world, x, x, { vy: 1e5, spin: 1e3 }),
        spawnRigid(world, x + 60, x, { ...boulder, vx: 1e5 }),
      ];
      run(world, 40);
      for (const { at } of things)
        expect([at.x > 25, at.x < 167, at.y > 25, at.y < 90]).toEqual([true, true, true, true]);
    }
  });

  it('must have mass', () => {
    const world = arena(['.']);
    spawnRigid(world, 0, 0, { density: 0 });
    expect(() => world.step()).toThrow(/RigidBody.density .* above 0/);
  });
});

describe('a boulder', () => {
  const hill = ['.', '.', '.', '##L', '###L........#', '####L.......#', '#####L......#', '#############'];

  it('rolls down a slope without slipping', () => {
    const world = arena(hill);
    const { rigid } = spawnRigid(world, 48, 44, boulder);
    run(world, 45);
    expect(rigid.vx).toBeGreaterThan(150);
    expect(rigid.spin * 14).toBeCloseTo(rigid.vx, -1);
  });

  it.each([0, 0.5, 0.9])(
    'keeps the share %d of its speed in a bounce, and does not bounce when slow',
    (restitution) => {
      const rebound = (vx: number) => {
        const world = arena(room(12, 12));
        world.resource(RigidGravity).y = 0;
        const { rigid } = spawnRigid(world, 155, 90, { ...boulder, vx, restitution });
        run(world, 15);
        return -rigid.vx;
      };
      expect([rebound(200), rebound(50)]).toEqual([expect.closeTo(200 * restitution), expect.closeTo(0)]);
    },
  );

  it('reports hitting a body, shoves it, and stops when it is against a wall', () => {
    const world = arena(hill);
    const impacts = record(world, RigidImpact);
    const rock = spawnRigid(world, 48, 44, boulder);
    const { entity, at } = spawnHero(world, 175, 112);
    run(world, 120, () => expect(at.x - rock.at.x).toBeGreaterThan(16));
    expect(impacts.find(({ other }) => other === entity)?.speed).toBeGreaterThan(120);
    expect([at.x > 185, at.x <= 187, rock.rigid.vx < 5]).toEqual([true, true, true]);
  });
});

describe('a rope bridge', () => {
  function gorge(planks: number) {
    const world = arena([...Array(6).fill('.'), ...Array(4).fill(`######${'.'.repeat(planks)}######`)]);
    const deck = spawnBridge(world, { x0: 96, y0: 96, x1: 96 + 16 * planks, y1: 96, planks });
    run(world, 120);
    return { world, deck, middle: world.get(deck[planks / 2], Position) };
  }

  it.each([6, 12])('of %d planks sags under a runner, who never loses speed or footing', (planks) => {
    const { world, deck, middle } = gorge(planks);
    expect(world.get(deck[0], RigidBody).asleep).toBe(true);
    const rest = middle.y;
    const { body } = spawnHero(world, 60, 96, 1);
    let lowest = rest;
    run(world, 8);
    run(world, 6 * planks + 20, () => {
      lowest = Math.max(lowest, middle.y);
      expect([body.grounded, body.vx]).toEqual([true, 160]);
    });
    expect(lowest - rest).toBeGreaterThan(2);
    run(world, 120);
    expect(middle.y).toBeCloseTo(rest, 0);
  });

  it('takes a hard landing, a full jump and a drop', () => {
    const { world, middle } = gorge(8);
    const { at, body, hero } = spawnHero(world, middle.x, -100);
    run(world, 120);
    expect(body.grounded).toBe(true);
    const { y } = at;
    Object.assign(hero, { jump: true, jumpPressed: true });
    run(world, 24);
    expect(y - at.y).toBeGreaterThan(53);
    run(world, 60);
    Object.assign(hero, { drop: true, jumpPressed: true });
    run(world, 30);
    expect(at.y).toBeGreaterThan(y + 50);
  });

  it('parts where a plank is despawned, and the two joints go with it, once each', () => {
    const { world, deck, middle } = gorge(8);
    const removed: number[] = [];
    world.onRemove(Joint, (joint) => removed.push(joint));
    world.despawn(deck[3]);
    run(world, 120);
    expect([removed.length, world.rows(Joint).length, middle.y > 130]).toEqual([2, 7, true]);
  });
});

describe('joints', () => {
  it('let a see-saw tip under a body as far as its limit', () => {
    const world = arena(room(30, 20));
    const beam = spawnSeeSaw(world, { x: 200, y: 270 });
    const { body } = spawnHero(world, 235, 260);
    run(world, 120);
    expect([world.get(beam, RigidBody).angle, body.ground]).toEqual([expect.closeTo(0.35), beam]);
    expect(world.get(beam, Position).y).toBeCloseTo(270, 0);
  });

  it('keep a pendulum at its length', () => {
    const world = arena(['.']);
    const { entity, at } = spawnRigid(world, 60, 0, boulder);
    world.spawn(Joint({ a: entity, length: 60 }));
    run(world, 30, () => expect(Math.abs(Math.hypot(at.x, at.y) - 60)).toBeLessThan(1));
    expect(at.y).toBeGreaterThan(55);
  });
});
