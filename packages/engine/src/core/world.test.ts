import { describe, expect, test } from 'vitest';
import {
  createWorld,
  defineActions,
  defineComponent,
  defineEvent,
  definePlugin,
  defineResource,
  defineShared,
  NO_ENTITY,
  Position,
  rowOf,
} from '.';

const Health = defineComponent('Health', { points: 3, mood: 'calm', hurt: false });
const Tag = defineComponent('Tag');
const Controls = defineActions(['left', 'right', 'jump']);

describe('entities', () => {
  test('a handle stays dead after its row is reused, and the new entity has default values', () => {
    const world = createWorld();
    const old = world.spawn(Health({ points: 9, mood: 'angry', hurt: true }), Tag());
    const stale = world.get(old, Health);
    world.despawn(old);
    const fresh = world.spawn(Health());
    stale.points = 77;
    expect(rowOf(fresh)).toBe(rowOf(old));
    expect([world.isAlive(old), world.has(old, Health), world.has(fresh, Tag)]).toEqual([false, false, false]);
    expect(JSON.stringify(world.get(fresh, Health))).toBe('{"points":3,"mood":"calm","hurt":false}');
    expect(() => world.get(old, Health)).toThrow(/Health.*not alive/);
    world.despawn(old);
    expect(world.isAlive(fresh)).toBe(true);
  });

  test('a handle is not revived by thousands of reuses', () => {
    const world = createWorld();
    const first = world.spawn(Tag());
    let latest = first;
    for (let i = 0; i < 10_000; i++) {
      world.despawn(latest);
      latest = world.spawn(Tag());
      if (world.isAlive(first)) throw new Error(`revived after ${i} reuses`);
    }
    expect(world.entities()).toEqual([latest]);
  });

  test('a despawn frees what an entity owns exactly once, even with a spawn in the same tick', () => {
    const world = createWorld();
    const freed = [];
    world.onRemove(Health, (entity) => freed.push(world.get(entity, Health).points));
    const doomed = world.spawn(Health({ points: 7 }));
    world.system('think', () => {
      if (world.tick > 1) return;
      world.despawn(doomed);
      world.despawn(doomed);
      world.spawn(Health({ points: 8 }));
      expect(world.get(doomed, Health).points).toBe(7);
      expect(world.rows(Health)).toHaveLength(1);
      expect(freed).toEqual([]);
    });
    world.step();
    world.step();
    expect(freed).toEqual([7]);
  });

  test('despawning inside nested loops skips nobody else', () => {
    const world = createWorld();
    const all = Array.from({ length: 10 }, (_, points) => world.spawn(Health({ points }), Tag()));
    const seen = [];
    world.system('think', () =>
      world.each([Health], ({ points }, entity) => {
        seen.push(points);
        world.each([Tag], () => {});
        world.despawn(entity);
        if (points === 2) world.despawn(all[5]);
      }),
    );
    world.step();
    expect(seen).toEqual([0, 1, 2, 3, 4, 6, 7, 8, 9]);
    expect(world.first(Health)).toBe(NO_ENTITY);
  });

  test('values survive growth, and worlds share nothing', () => {
    const world = createWorld();
    const other = createWorld();
    const first = world.get(world.spawn(Health({ mood: 'first' })), Health);
    const stranger = other.spawn(Health());
    const last = Array.from({ length: 5000 }, (_, points) => world.spawn(Health({ points }))).at(-1);
    first.points = 42;
    expect([first.mood, world.columns(Health).points[1], world.get(last, Health).points]).toEqual(['first', 42, 4999]);
    expect(other.get(stranger, Health).points).toBe(3);
  });

  test('mistakes are named', () => {
    const world = createWorld();
    world.spawn(Health());
    expect(() => world.spawn(defineComponent('Health')())).toThrow(/Two different components.*Health/);
    expect(() => defineComponent('Bag', { items: [] })).toThrow(/Bag.*items/);
    expect(() => world.resource(defineShared('Terrain'))).toThrow(/no Terrain/);
    expect(() => world.resource(defineResource('Seen', () => ({ set: new Set() })))).toThrow(/Seen holds a Set/);
  });
});

describe('the schedule', () => {
  test('phases run in order, and plugins once, after those they need', () => {
    const log = [];
    const base = definePlugin('base', [], (world) => {
      world.system('react', () => log.push('base react'));
      world.system('think', () => log.push('base think'));
    });
    const top = definePlugin('top', [base], (world) => {
      world.system('think', () => log.push('top think'));
      world.system('begin', () => log.push('top begin'));
    });
    createWorld({ plugins: [top, base] }).step();
    expect(log).toEqual(['top begin', 'base think', 'top think', 'base react']);
  });

  test('a press made and let go during hit-stop is seen once, afterwards, by every system', () => {
    const world = createWorld();
    const seen = [];
    for (const stage of ['begin', 'end']) {
      world.system(stage, () => world.input(Controls).pressed('jump') && seen.push(world.tick));
    }
    world.hold(3);
    for (const input of [0, Controls.pack('jump'), 0, 0, 0]) world.step(input);
    expect(seen).toEqual([4, 4]);
    expect([world.tick, world.time]).toEqual([5, 2]);
  });

  test('handlers hear events at once', () => {
    const Rang = defineEvent('Rang');
    const world = createWorld();
    const heard = [];
    world.on(Rang, (value) => heard.push(value));
    world.emit(Rang, 1);
    expect(heard).toEqual([1]);
  });

  test('a snapshot in the middle of a tick is refused', () => {
    const world = createWorld();
    world.spawn(Position());
    world.system('think', () => world.snapshot());
    expect(() => world.step()).toThrow(/between ticks/);
  });
});

test('a query refuses a component that is undefined, wherever it stands', () => {
  const world = createWorld();
  world.spawn(Health(), Tag());
  for (const list of [[undefined], [Health, undefined], [undefined, Health], [Health, undefined, Tag]]) {
    expect(() => world.rows(...list)).toThrow('was given undefined for a component');
    expect(() => world.first(...list)).toThrow('was given undefined for a component');
  }
  expect(() => world.rows()).toThrow('at least one component');
});
