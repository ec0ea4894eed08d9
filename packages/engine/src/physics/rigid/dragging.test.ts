import { describe, expect, it } from 'vitest';
import { createWorld, decodeSnapshot, defineActions, encodeSnapshot, NO_ENTITY, Position } from '../../core';
import { Platform, RigidBody } from '../components';
import { outlineOf } from '../rigid-outline';
import { compoundShape } from '../shape-parts';
import { Joint, RigidImpact } from './components';
import { Draggable, Dragged, Dropped, draggableAt, dragging, Grabbed } from './dragging';

const Controls = defineActions(['grab'], { pointer: true });

/** A plank lying on a floor whose top is at y = 0. */
function table(options = {}) {
  const world = createWorld({ plugins: [dragging(Controls, 'grab')] });
  world.spawn(Position({ y: 10 }), Platform({ width: 2000, height: 20 }));
  const plank = world.spawn(Position({ y: -5 }), RigidBody({ width: 100, height: 10 }), Draggable(options));
  const heard = [];
  world.on(Grabbed, ({ entity }) => heard.push(['grabbed', entity]));
  world.on(Dropped, ({ entity }) => heard.push(['dropped', entity]));
  const hold = (x, y, ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) world.step(Controls.frame({ buttons: 1, pointer: { x, y } }));
  };
  return { world, plank, heard, hold, at: world.get(plank, Position), body: world.get(plank, RigidBody) };
}

describe('dragging', () => {
  it('picks the nearest draggable body, past any that is not', () => {
    const { world, plank } = table();
    world.spawn(Position({ y: -20 }), RigidBody());
    const ball = world.spawn(Position({ x: 64, y: -10 }), RigidBody({ shape: 'circle' }), Draggable());
    const picks = [
      [0, -12],
      [0, -20],
      [51, -8],
      [53.5, -8],
    ].map(([x, y]) => draggableAt(world, x, y));
    expect(picks).toEqual([plank, NO_ENTITY, plank, ball]);
  });

  it('takes nothing that a held button only passes over', () => {
    const { heard, hold } = table();
    hold(0, -100);
    hold(0, -5, 3);
    expect(heard).toEqual([]);
  });

  it('hangs a body from the point where it was taken', () => {
    const { at, hold } = table();
    hold(40, -5);
    hold(100, -200, 240);
    expect(Math.hypot(at.x - 100, at.y + 160)).toBeLessThan(2);
  });

  it('carries a steady body level, and turns it on request', () => {
    const { world, plank, at, body, hold } = table({ steady: true });
    hold(40, -5);
    hold(140, -205, 45);
    expect(Math.hypot(at.x - 100, at.y + 205)).toBeLessThan(1);
    expect(body.angle).toBeCloseTo(0);
    world.get(plank, Dragged).angle = Math.PI / 2;
    hold(140, -205, 40);
    expect(body.angle).toBeCloseTo(Math.PI / 2);
  });

  it('flings a body that is let go on the move', () => {
    const { world, plank, body, heard, hold } = table();
    for (let tick = 0; tick < 30; tick++) hold(5 * tick, -5 - 5 * tick);
    world.step();
    expect(body.vx / 300).toBeCloseTo(1, 1);
    expect(heard).toEqual([
      ['grabbed', plank],
      ['dropped', plank],
    ]);
    expect(world.rows(Joint)).toEqual([]);
  });

  it('neither forces a body through the floor nor rattles it there', () => {
    const { world, at, hold } = table({ steady: true });
    hold(0, -5);
    hold(0, 5000, 10);
    let impacts = 0;
    world.on(RigidImpact, () => impacts++);
    hold(0, 5000, 60);
    expect(at.y).toBeCloseTo(-5, 0);
    expect(impacts).toBe(0);
  });

  it('cannot lift a body with less strength than gravity', () => {
    const { at, hold } = table({ strength: 800 });
    hold(0, -5);
    hold(0, -300, 60);
    expect(at.y).toBeCloseTo(-5, 0);
  });

  it.each([Dragged, Draggable, undefined])('lets go when the game takes the body away (%#)', (component) => {
    const { world, plank, heard, hold } = table();
    hold(0, -5, 2);
    if (component) world.remove(plank, component);
    else world.despawn(plank);
    hold(0, -5, 2);
    expect(heard).toEqual([
      ['grabbed', plank],
      ['dropped', plank],
    ]);
    expect(world.rows(Joint)).toEqual([]);
  });

  it('goes on exactly from a snapshot stored in mid-drag', () => {
    const [first, second] = [table(), table()];
    first.hold(40, -5);
    first.hold(90, -120, 10);
    second.world.restore(decodeSnapshot(encodeSnapshot(first.world.snapshot()), second.world));
    for (const { hold } of [first, second]) hold(-60, -80, 20);
    expect(second.at.x).toBeLessThan(0);
    expect(second.world.hash()).toBe(first.world.hash());
  });

  it('names a draggable that makes no sense', () => {
    expect(() => table({ strength: 0 }).world.step()).toThrow('Draggable.strength');
    const { world } = table();
    world.spawn(Position(), Draggable());
    expect(() => world.step()).toThrow('RigidBody');
  });
});

it('outlines each part of a rigid body from its centre of mass', () => {
  const { world, plank } = table();
  const dumbbell = world.spawn(Position(), RigidBody(compoundShape([{ radius: 5 }, { radius: 5, x: 40 }])));
  expect(outlineOf(world, plank)).toEqual([
    {
      corners: [
        { x: -50, y: -5 },
        { x: 50, y: -5 },
        { x: 50, y: 5 },
        { x: -50, y: 5 },
      ],
    },
  ]);
  expect(outlineOf(world, dumbbell)).toEqual([-20, 20].map((x) => ({ x: expect.closeTo(x), y: 0, radius: 5 })));
});
