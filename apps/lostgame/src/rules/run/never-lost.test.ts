import { Ball, createRandom, Position, Terrain } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { BallPlayed } from '../enemies/fair-play';
import { ENEMIES } from '../enemies/list';
import { Taken } from '../state/ball-play';
import { Flight } from '../state/flight';
import { Health } from '../state/health';
import { Pip, pipOf } from '../state/pip';
import { Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { aim, strand } from './ball-play.fixture';
import { yard } from './yard.fixture';

const SEEDS = 12;

/** Enemies in a row beside a pit that loses a formation for good, after Pip is shot among them and strays are left there. */
function brawl(seed) {
  const random = createRandom(seed);
  const between = (least, most) => least + Math.floor(random.next() * (most - least + 1));
  const enemies = [36, 38, 45, 47].map((column, index) => {
    const { name, flies } = ENEMIES[(seed + index) % ENEMIES.length];
    return {
      kind: name,
      at: [column, flies ? between(5, 9) : 11],
      range: index,
      facing: index > 0 && random.next() < 0.5 ? 1 : -1,
    };
  });
  const formations = [10, 14, 18].map((column) => ({ kind: 'formation', at: [column, 3] }));
  const made = yard([...enemies, ...formations, { kind: 'star', at: [22, 2] }], { path: 'insane', rule: 'star' });
  const { world } = made;
  const plays = made.heard(BallPlayed);
  made.place(27);
  world.get(made.hero, Health).immune = true;
  aim(made, 3, 45, between(2, 3));
  made.until(() => world.get(pipOf(world), Pip).state === 'following');
  const strays = world
    .rows(Formation)
    .map((row) => world.entityAt(row))
    .slice(0, 3);
  // In the mouth of the pit, where a blast from above would sink them, and over it.
  for (const [index, ball] of strays.entries())
    strand(made, ball, [40, 43, 42][index], [between(10, 12), 12, between(5, 8)][index]);
  return { ...made, plays };
}

test('whatever enemies do, no formation is lost or left astray, Pip comes home, and it costs no stroke', () => {
  const moves = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    const { world, plays, until } = brawl(seed);
    const terrain = world.resource(Terrain);
    const [{ x, y }, { ghost }, { state, homeX, homeY }] = [Position, Ball, Formation].map((part) =>
      world.columns(part),
    );
    const isSettled = (row) =>
      state[row] === 'counted' || (state[row] === 'loose' && x[row] === homeX[row] && y[row] === homeY[row]);
    until(() => {
      const buried = world.rows(Flight).some((row) => !ghost[row] && terrain.isSolidAt(x[row], y[row]));
      if (buried) expect.fail(`a ball is in rock, with seed ${seed}`);
      return world.resource(Run).lost > 0 || world.rows(Formation).every(isSettled);
    });
    expect(world.resource(Run), `seed ${seed}`).toMatchObject({ lost: 0, strokes: 0 });
    expect(world.rows(Taken).length).toBe(0);
    for (const { move } of plays) moves.add(move);
  }
  expect([...moves]).toEqual(expect.arrayContaining(['rebound', 'spit', 'snatch', 'freeze', 'return', 'blast']));
});
