import { Position } from '@lostgame/engine';
import { describe, expect, it } from 'vitest';
import { harm } from '../state/health';
import { Gate, GuardBeaten } from '../things/gate';
import { guardsOf } from '../things/guard';
import { yard } from './yard.fixture';

const GATE = { kind: 'gate', at: [30, 1], height: 11, channel: 2 };
const guard = (column, row = 11, channel = 2) => ({ kind: 'crawler', at: [column, row], range: 0, channel });

describe('a guarded gate', () => {
  it('counts its own guards down, and opens for good with the last', () => {
    const { world, hold, heard } = yard([GATE, guard(22), guard(26), guard(34, 11, 3), guard(37, 11, 0)]);
    const beaten = heard(GuardBeaten);
    const gate = () => world.get(world.first(Gate), Gate);
    const [first, second] = guardsOf(world, 2);
    expect(gate()).toMatchObject({ guards: 2, held: 2, open: false });
    harm(world, first, { amount: 99, cause: 'pip', push: 1 });
    hold(60);
    expect(gate()).toMatchObject({ guards: 2, held: 1, open: false });
    harm(world, second, { amount: 99, cause: 'pip', push: 1 });
    hold(120);
    expect(gate()).toMatchObject({ guards: 2, held: 0, open: true });
    expect(beaten).toHaveLength(2);
  });

  it('counts a guard that goes over the edge', () => {
    const { world, until } = yard([GATE, guard(26)]);
    world.get(guardsOf(world, 2)[0], Position).x = 42 * 16;
    expect(until(() => world.get(world.first(Gate), Gate).open)).toBeLessThan(90);
  });

  it('counts a guard that falls far below its post, but not one that drops a little', () => {
    const patches = [12, 13, 14].map((row) => ({ at: [21, row], cells: '   ' }));
    const { world, hold } = yard([GATE, guard(22, 1), guard(26, 6)], { patches });
    hold(120);
    expect(guardsOf(world, 2).map((left) => world.get(left, Position).x)).toEqual([26.5 * 16]);
  });
});
