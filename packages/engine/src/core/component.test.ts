import { deepStrictEqual } from 'node:assert';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { createWorld, defineComponent, definePlugin, NO_ENTITY, Position } from '.';

const Pet = defineComponent(
  'Pet',
  { legs: 4, name: 'Rex', tame: false, owner: NO_ENTITY, size: 'small' },
  { entities: ['owner'], choices: { size: ['small', 'large'] } },
);

describe('what get returns', () => {
  const values = { legs: 3, name: 'Tom', tame: true, owner: 0, size: 'large' };

  test('copies, prints and compares like a plain object', () => {
    const world = createWorld();
    const pet = world.get(world.spawn(Pet(values)), Pet);
    for (const copy of [pet, { ...pet }, structuredClone(pet), JSON.parse(JSON.stringify(pet))]) {
      expect(copy).toStrictEqual(values);
      deepStrictEqual(copy, values);
    }
    expect(Object.entries(pet)).toEqual(Object.entries(values));
    expect(inspect({ pet })).toBe(inspect({ pet: values }));
  });

  test('is assigned by value', () => {
    const world = createWorld();
    const [a, b] = [world.spawn(Pet()), world.spawn(Pet(values))];
    Object.assign(world.get(a, Pet), world.get(b, Pet));
    world.get(a, Pet).legs = 9;
    world.add(a, Pet(world.get(a, Pet)));
    expect([world.get(a, Pet), world.get(b, Pet)]).toEqual([{ ...values, legs: 9 }, values]);
  });

  test('keeps its last values while its entity is dead, and is live again after each restore', () => {
    const world = createWorld();
    const hero = world.spawn(Position({ x: 1 }));
    const at = world.get(hero, Position);
    const snapshot = world.snapshot();
    for (const x of [2, 3]) {
      at.x = x;
      expect(world.columns(Position).x[1]).toBe(x);
      world.despawn(hero);
      const other = world.spawn(Position({ x: 50 }));
      at.y = 7;
      expect([at, world.get(other, Position)]).toEqual([
        { x, y: 7 },
        { x: 50, y: 0 },
      ]);
      world.restore(snapshot);
      expect(at).toEqual({ x: 1, y: 0 });
    }
  });

  test('follows a component that is removed and added again', () => {
    const world = createWorld();
    const entity = world.spawn(Pet());
    const pet = world.get(entity, Pet);
    world.remove(entity, Pet);
    world.spawn(Pet({ legs: 1 }));
    world.add(entity, Pet({ legs: 6 }));
    expect(pet.legs).toBe(6);
  });

  test('stays on its entity while a rare component becomes common', () => {
    const world = createWorld();
    const kept = Array.from({ length: 700 }, (_, legs) => {
      world.spawn();
      return world.get(world.spawn(Pet({ legs })), Pet);
    });
    expect(kept.map(({ legs }) => legs)).toEqual([...kept.keys()]);
  });
});

describe('a value that does not suit its field', () => {
  test.each([
    ['legs', Number.NaN, 'Pet.legs must be a number, not NaN.'],
    ['legs', '4', 'Pet.legs must be a number, not "4".'],
    ['legs', null, 'Pet.legs must be a number, not null.'],
    ['name', 4, 'Pet.name must be a string, not 4.'],
    ['tame', 1, 'Pet.tame must be a boolean, not 1.'],
    ['owner', 1.5, 'Pet.owner must be an entity, not 1.5.'],
    ['size', 'huge', 'Pet.size must be "small" or "large", not "huge".'],
    ['lges', 4, 'lges'],
  ])('%s: %s is refused and changes nothing', (field, value, message) => {
    const world = createWorld();
    const entity = world.spawn(Pet());
    const hash = world.hash();
    expect(() => world.spawn(Position(), Pet({ [field]: value }))).toThrow(message);
    expect(() => world.add(entity, Position(), Pet({ [field]: value }))).toThrow(message);
    expect(() => Object.assign(world.get(entity, Pet), { [field]: value })).toThrow(message);
    expect(world.hash()).toBe(hash);
  });

  test('undefined is a field left out of a spawn, and an error in a write', () => {
    const world = createWorld();
    const pet = world.get(world.spawn(Pet({ legs: undefined })), Pet);
    expect(() => Object.assign(pet, { legs: undefined })).toThrow('Pet.legs must be a number, not undefined.');
    expect(pet.legs).toBe(4);
  });

  test('NaN written through the columns never reaches a snapshot', () => {
    const world = createWorld();
    world.spawn(Position());
    world.columns(Position).y[1] = Number.NaN;
    expect(() => world.hash()).toThrow('Position.y must be a number, not NaN.');
  });

  test('a wider object with every field, an infinity, and NaN where it is the default are all taken', () => {
    const world = createWorld();
    const Timer = defineComponent('Timer', { since: Number.NaN });
    const entity = world.spawn(Position({ x: 1, y: Infinity, speed: 3 }), Timer({ since: Number.NaN }));
    expect([world.get(entity, Position), world.get(entity, Timer)]).toEqual([
      { x: 1, y: Infinity },
      { since: Number.NaN },
    ]);
  });

  test('a component that is not called is named', () => {
    expect(() => createWorld().spawn(Pet)).toThrow('as in Pet()');
  });
});

test('a world does not step while an entity has a component whose plugin is missing', () => {
  const Wings = defineComponent('Wings', {}, { plugin: 'flight' });
  const world = createWorld();
  world.despawn(world.spawn(Wings()));
  world.step();
  world.spawn(Wings());
  expect(() => world.step()).toThrow(/Wings.*"flight"/);
  const other = createWorld();
  other.restore(world.snapshot());
  expect(() => other.step()).toThrow(/Wings.*"flight"/);
  world.use(definePlugin('flight', [], () => {}));
  world.step();
  expect(world.tick).toBe(2);
});
