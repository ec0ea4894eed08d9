import { expect, test, vi } from 'vitest';
import {
  createWorld,
  decodeReplay,
  decodeSnapshot,
  defineActions,
  defineEvent,
  defineResource,
  encodeReplay,
  encodeSnapshot,
  runReplay,
} from '../core';
import { Timeline } from '../debug/run/timeline';
import { createInput, joinPlayers } from '../input';
import { FakePage } from '../input/page.fixture';
import { createScenes, createSession } from '.';

const Controls = defineActions(['add'], { pointer: true });
const Total = defineResource('Total', () => ({ sum: 0 }));
const Added = defineEvent('Added');

function create() {
  const world = createWorld();
  world.system('think', () => {
    const input = world.input(Controls);
    if (!input.held('add')) return;
    world.resource(Total).sum += input.pointer()?.x ?? 1;
    world.emit(Added, world.tick);
  });
  return world;
}

/** A session whose player holds `add` and points one unit further in every tick. */
function start(options = {}) {
  let clientX = 0;
  const heard = [];
  const input = {
    enabled: false,
    sample: (stage) => Controls.frame({ buttons: 1, pointer: stage.toWorld(++clientX, 0) }),
    setEnabled: (enabled) => Object.assign(input, { enabled }),
  };
  const present = (view) => {
    view.on(Added, (tick) => heard.push(tick));
    return { toWorld: (x, y) => ({ x: x + 100, y }), dispose: vi.fn() };
  };
  const session = createSession({ create, present, input, ...options });
  const run = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) session.tick();
    session.draw(0.5, 0);
  };
  return { session, input, heard, run };
}

function hashOf(inputs) {
  const world = create();
  runReplay(world, { inputs });
  return world.hash();
}

test('its inputs lead to its world, with the pointer placed by its stage', () => {
  const { session, run } = start();
  run(3);
  expect(session.world.resource(Total).sum).toBe(306);
  expect(hashOf(session.inputs())).toBe(session.world.hash());
});

test('a pause stops the world and the input, and outlasts a covering scene', () => {
  const { session, input, run } = start();
  const scenes = createScenes();
  scenes.push(() => session);
  run(1);
  session.paused = true;
  run(5);
  session.draw(0.9, 0);
  scenes.push(() => ({}));
  scenes.pop();
  expect([session.world.tick, session.view.alpha, input.enabled]).toEqual([1, 0.5, false]);
  scenes.push(() => ({}));
  session.paused = false;
  expect(input.enabled).toBe(false);
  scenes.pop();
  expect(input.enabled).toBe(true);
  scenes.clear();
  expect([session.stage.dispose.mock.calls.length, session.world.watchers]).toEqual([1, []]);
});

test('a replay is played in place of the player, and ends once', () => {
  const onEnd = vi.fn();
  const { session, run } = start({ replay: [1, 0, 1], onEnd });
  run(2);
  expect([session.ended, onEnd.mock.calls.length]).toEqual([false, 0]);
  run(9);
  expect([session.ended, onEnd.mock.calls.length, session.inputs()]).toEqual([true, 1, [1, 0, 1]]);
});

test('no tick runs after the one that makes `until` true', () => {
  const ticks = [];
  const { run } = start({
    until: (world) => world.resource(Total).sum > 200,
    onTick: (world) => ticks.push(world.tick),
    onEnd: () => ticks.push('end'),
  });
  run(5);
  expect(ticks).toEqual([1, 2, 'end']);
});

test('a run taken up from a snapshot has its whole log, and its view hears only what is new', () => {
  const first = start();
  first.run(4);
  const soFar = { snapshot: first.session.world.snapshot(), inputs: first.session.inputs() };
  const { session, heard, run } = start({ from: () => soFar });
  run(2);
  expect([heard, soFar.inputs.length, session.inputs().length]).toEqual([[5, 6], 4, 6]);
  expect(hashOf(session.inputs())).toBe(session.world.hash());
  expect(() => start({ from: () => ({ ...soFar, inputs: [0] }) })).toThrow(/tick 4, but it has 1 inputs/);
});

test('a run stored as text is taken up with the pointer where it was', () => {
  const first = start();
  first.run(4);
  const { world, inputs } = first.session;
  const snapshot = encodeSnapshot(world.snapshot());
  const replay = encodeReplay({ level: 'a', setUp: null, inputs: inputs() });
  const { session, run } = start({
    from: (fresh) => ({ snapshot: decodeSnapshot(snapshot, fresh), inputs: decodeReplay(replay, 'run').inputs }),
  });
  expect([session.world.hash(), session.world.input(Controls).pointer()]).toEqual([world.hash(), { x: 104, y: 0 }]);
  run(3);
  expect(hashOf(session.inputs())).toBe(session.world.hash());
});

test('what a player held when the run was left ends as a cancel, not as a release', () => {
  const Bow = defineActions(['draw', 'cancel']);
  const bindings = { keyboard: { draw: ['Space'] }, pad: { draw: [] } };
  const input = joinPlayers([0, 1].map(() => createInput(Bow, bindings, { host: new FakePage(), cancel: 'cancel' })));
  const inputs = [[0, Bow.pack('draw')]];
  const left = create();
  runReplay(left, { inputs });
  const { session, run } = start({ input, from: () => ({ snapshot: left.snapshot(), inputs }) });
  run(2);
  expect(session.inputs()).toEqual([...inputs, [0, Bow.pack('cancel')], [0, 0]]);
});

test('the log follows the debug timeline back, forward and down a new branch', () => {
  const { session, run } = start();
  const timeline = new Timeline(session.world);
  session.debug({ watch: () => timeline });
  run(70);
  for (const [tick, more] of [
    [10, 0],
    [65, 0],
    [40, 3],
  ]) {
    timeline.seek(tick);
    run(more);
    expect([session.inputs().length, hashOf(session.inputs())]).toEqual([tick + more, session.world.hash()]);
  }
  expect(session.edited).toBe(false);
  timeline.noteEdit();
  expect(session.edited).toBe(true);
});

test('a view that fails to fill is freed', () => {
  const freed = vi.fn();
  const present = (view) => {
    view.onDispose(freed);
    throw new Error('no art');
  };
  expect(() => start({ present })).toThrow('no art');
  expect(freed).toHaveBeenCalledOnce();
});
