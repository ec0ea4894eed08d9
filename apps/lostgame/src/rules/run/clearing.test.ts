import { Ball, Body, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { Controls } from '../controls';
import { heroOf } from '../state/hero';
import { Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { compileLevel, createRun } from './create-run';

function room(head, floor = '#S              #') {
  const text = `${head}
things = [{ kind = "formation", at = [8, 2] }, { kind = "formation", at = [5, 5] }, { kind = "star", at = [13, 2] }]
terrain = '''
#################
${'#               #\n'.repeat(6)}${floor}
#################
'''`;
  return compileLevel(text, { file: 'room.toml' });
}

function sinkAll(level) {
  const world = createRun(level);
  const [near, far] = world.rows(Formation).map((row) => world.entityAt(row));
  for (let tick = 0; tick < 400; tick++) {
    if (tick === 40) world.get(near, Ball).vx = 200;
    if (tick === 140) Object.assign(world.get(far, Ball), { vx: 280, vy: -105 });
    world.step(0);
  }
  return world.resource(Run);
}

test('a chamber is won by its last formation, and a gallery is not', () => {
  expect(sinkAll(room('kind = "chamber"'))).toMatchObject({ counted: 2, phase: 'won' });
  expect(sinkAll(room('', '#S L            #'))).toMatchObject({ counted: 2, phase: 'playing' });
});

test('a chamber needs a lift only if she may leave early', () => {
  expect(() => room('kind = "chamber"\npass = 1')).toThrow('room.toml: a level needs exactly one lift');
  expect(() => room('')).toThrow('exactly one lift');
});

test('a win in mid-air holds her where she is', () => {
  const world = createRun(room('kind = "chamber"'));
  const at = () => ({ ...world.get(heroOf(world), Position) });
  for (let tick = 0; tick < 10; tick++) world.step(Controls.pack('jump', 'right'));
  world.resource(Run).counted = 2;
  world.step(0);
  const won = at();
  // As an updraft or a buffered jump would.
  world.get(heroOf(world), Body).vy = -200;
  for (let tick = 0; tick < 80; tick++) world.step(0);
  expect([world.resource(Run).phase, world.get(heroOf(world), Body).grounded, at()]).toEqual(['won', false, won]);
});

test.each([
  ['chamber', true],
  ['gallery', false],
])('whether a control ends the opening of a %s: %s', (kind, moves) => {
  const world = createRun(room(`kind = "${kind}"`, '#S          L   #'));
  world.step(Controls.pack('right'));
  expect(world.get(heroOf(world), Body).vx > 0).toBe(moves);
});
