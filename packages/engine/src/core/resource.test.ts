import { expect, test } from 'vitest';
import { createWorld, defineComponent, defineResource, Position } from '.';

const Party = defineResource('Party', () => {
  const members = [{ hp: 5 }, { hp: 7 }];
  return { members, leader: members[0], extra: undefined };
});
const Focus = defineResource('Focus', () => ({ on: undefined }));
const Wish = defineResource('Wish', () => ({ on: undefined }), { rewind: false });

test('objects that are shared, within a resource or between resources, are shared after a restore', () => {
  const world = createWorld();
  world.resource(Focus).on = world.resource(Party).members[1];
  world.resource(Wish).on = world.resource(Party).members[1];
  const snapshot = world.snapshot();
  world.resource(Party).leader.hp--;
  for (const target of [world, createWorld()]) {
    target.restore(snapshot);
    const { members, leader } = target.resource(Party);
    expect(members).toEqual([{ hp: 5 }, { hp: 7 }]);
    expect(leader).toBe(members[0]);
    expect(target.resource(Focus).on).toBe(members[1]);
    expect(target.resource(Wish).on).toBe(members[1]);
  }
});

test('objects that were equal but apart are apart after a restore', () => {
  const world = createWorld();
  const party = world.resource(Party);
  party.leader = { hp: 5 };
  const snapshot = world.snapshot();
  party.leader = party.members[0];
  world.restore(snapshot);
  party.leader.hp--;
  expect(party.members[0].hp).toBe(5);
});

test('cycles come back from a rewind', () => {
  const world = createWorld();
  const party = world.resource(Party);
  party.extra = { party };
  party.extra.self = party.extra;
  world.allowRewind({ ticks: 5, every: 1, when: () => world.tick === 2 });
  world.system('think', () => Object.assign(party, { extra: 1 }));
  world.step();
  world.step();
  expect(party.extra.party).toBe(party);
  expect(party.extra.self).toBe(party.extra);
});

test('a constant stored twice hashes alike in a played world and a restored one', () => {
  const SWORD = { damage: 3 };
  const [played, restored] = [createWorld(), createWorld()];
  played.resource(Focus).on = [SWORD];
  restored.restore(played.snapshot());
  for (const world of [played, restored]) world.resource(Focus).on.push(SWORD);
  expect(restored.hash()).toBe(played.hash());
});

test("an entity's live values cannot be saved in a resource", () => {
  const world = createWorld();
  world.resource(Focus).on = world.get(world.spawn(Position()), Position);
  expect(() => world.snapshot()).toThrow("Resource Focus holds an entity's live values at Focus.on");
});

test('a restore that fails changes nothing', () => {
  const snapshotAfter = (change) => {
    const source = createWorld({ seed: 9 });
    source.spawn();
    source.step(1);
    change(source);
    return source.snapshot();
  };
  const world = createWorld();
  world.spawn(Position({ x: 3 }));
  world.resource(Wish).on = 1;
  const hash = world.hash();
  for (const [snapshot, message] of [
    [snapshotAfter((source) => source.spawn(defineComponent('Position')())), 'Two different components'],
    [snapshotAfter((source) => source.resource(defineResource('Wish', () => ({})))), 'Two different resources'],
    [JSON.parse(JSON.stringify(snapshotAfter(() => {}))), 'not a snapshot'],
    [undefined, 'not a snapshot'],
  ]) {
    expect(() => world.restore(snapshot)).toThrow(message);
    expect(world.hash()).toBe(hash);
  }
});

test('a restore after a tick that threw leaves nothing of that tick', () => {
  const world = createWorld();
  const entity = world.spawn(Position());
  world.system('think', () => {
    world.despawn(entity);
    throw new Error('broken');
  });
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  expect(() => world.step()).toThrow('broken');
  world.restore(snapshot);
  expect([world.first(Position), world.hash()]).toEqual([entity, hash]);
});

test('data that a restore would silently change is refused by its place', () => {
  const save = (data) => {
    const world = createWorld();
    world.resource(defineResource('Grid', () => data));
    return world.snapshot();
  };
  const cells = new Uint8Array(8);
  expect(() => save({ cells, row: cells.subarray(4) })).toThrow('Grid.cells and Grid.row share memory');
  expect(() => save({ top: cells.subarray(0, 4), bottom: cells.subarray(4), again: cells.slice() })).not.toThrow();
  expect(() => save({ names: JSON.parse('{"__proto__": 1}') })).toThrow('holds the key "__proto__" at Grid.names');
});
