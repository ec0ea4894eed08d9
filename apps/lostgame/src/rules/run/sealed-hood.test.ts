// The Chimney teaches Swap with a formation that is sealed in the hood of its hearth.
import { Position } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../headless/level-files';
import { Controls } from '../controls';
import { knock } from '../state/flight';
import { heroOf } from '../state/hero';
import { Skills } from '../state/mana';
import { pipOf, setPipState } from '../state/pip';
import { PLAIN_SET_UP, Run } from '../state/run';
import { isBlocked, shotVelocity } from '../things/destination';
import { TILE } from '../tuning';
import { createRun } from './create-run';

const at = (column, row) => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
const isInside = ({ x, y }) => x > 55 * TILE && x < 62 * TILE && y > 122 * TILE && y < 131 * TILE;
const OUTER_RIFT = at(49, 134);
const INNER_RIFT = at(60.5, 125);
const UP = 540;

describe.each(['serene-3-1', 'bold-3-1', 'insane-3-1'])('%s', (id) => {
  const world = createRun({ ...readLevel(id), skills: ['swap'] }, { ...PLAIN_SET_UP, invincible: true });
  const [hero, pip] = [heroOf(world), pipOf(world)];

  function shootPipInto({ x, y }, power) {
    world.add(pip, Position({ x, y: y + 1.5 * TILE }));
    setPipState(world, 'loose');
    const { vx, vy } = shotVelocity(world, pip, UP, power);
    knock(world, pip, vx, vy, 'shot');
    for (let tick = 0; tick < 35; tick++) world.step(0);
  }

  function swap() {
    world.resource(Skills).mana = 100;
    world.step(Controls.pack('skill'));
    for (let tick = 0; tick < 45; tick++) world.step(0);
  }

  test('Pip gets into the hood, but only Swap lets her in, and out again', () => {
    world.add(hero, Position(at(46, 137)));
    for (const power of [1, 2, 3]) {
      shootPipInto(OUTER_RIFT, power);
      expect(isInside(world.get(pip, Position))).toBe(true);
    }
    expect(world.resource(Run).strokes).toBe(0);
    const floor = [55, 56, 57, 58, 59, 60, 61].map((column) => at(column, 131));
    expect(floor.filter(({ x, y }) => !isBlocked(world, x, y))).toEqual([]);

    swap();
    expect(isInside(world.get(hero, Position))).toBe(true);
    shootPipInto(INNER_RIFT, 1);
    swap();
    expect(isInside(world.get(hero, Position))).toBe(false);
  });
});
