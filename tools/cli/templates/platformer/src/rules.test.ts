import { Body, parseTextMap, runReplay, type World } from '@lostgame/engine';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { expect, test } from 'vitest';
import { FILES } from './files';
import { prepareLevel } from './level';
import { Controls, createGame, Hero, Score } from './rules';

function yard(text: string): World {
  const legend = { tiles: { '#': 'solid', '^': 'spikes' }, objects: { '@': 'hero', o: 'coin', F: 'flag' } };
  return createGame(prepareLevel(parseTextMap(text, { tileSize: 16, ...legend })));
}

function hold(world: World, ticks: number, ...actions: (typeof Controls.names)[number][]): void {
  for (let tick = 0; tick < ticks; tick++) world.step(Controls.pack(...actions));
}

test('the hero collects coins and wins at the flag', () => {
  const world = yard(`
.@.o.o.F.
#########`);
  hold(world, 60, 'right');
  expect(world.resource(Score)).toEqual({ coins: 2, won: true });
});

test('spikes stop a hero who walks, but not one who jumps', () => {
  const plan = `
.@..^...F
#########`;
  const [walker, jumper] = [yard(plan), yard(plan)];
  hold(walker, 120, 'right');
  hold(jumper, 10, 'right');
  hold(jumper, 70, 'right', 'jump');
  expect(walker.resource(Score).won).toBe(false);
  expect(jumper.resource(Score).won).toBe(true);
});

test('the level has ground under its start', async () => {
  const world = createGame(prepareLevel(await loadTiledMap(`public/${FILES.map}`)));
  hold(world, 300);
  expect(world.get(world.first(Hero), Body).grounded).toBe(true);
});

test('the same input gives the same run', async () => {
  const level = prepareLevel(await loadTiledMap(`public/${FILES.map}`));
  const inputs = Array.from({ length: 600 }, (_, tick) => Controls.pack('right', tick % 50 < 25 ? 'jump' : 'right'));
  const [first, second] = [createGame(level), createGame(level)];
  runReplay(first, { inputs });
  runReplay(second, { inputs });
  expect(first.hash()).toBe(second.hash());
});
