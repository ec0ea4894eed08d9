// How a level is won: at the lift, or, outside the galleries, by its last formation.
import { Body, defineEvent, definePlugin, Platformer, Position, TICK_SECONDS, type World } from '@lostgame/engine';
import { HERO, SCORE } from '../tuning';
import { isBossPresent } from './boss';
import { Health, Status } from './health';
import { begin, Hero, heroOf, isPresent } from './hero';
import { CurrentLevel, Run, Score } from './run';

/** The place is the lift's floor, or else the hero's. */
export const LevelCleared = defineEvent<{ readonly x: number; readonly y: number; readonly byLift: boolean }>(
  'LevelCleared',
);

export function clearLevel(world: World, x: number, y: number, byLift = false): void {
  const hero = heroOf(world);
  begin(world.get(hero, Hero), 'cheer');
  world.get(hero, Body).vx = 0;
  world.get(hero, Platformer).dashTicks = 0;
  world.add(hero, Status());
  Object.assign(world.get(hero, Health), { immune: true, invincibleTicks: 0 });
  world.resource(Run).phase = 'cleared';
  world.resource(Score).time = Math.max(0, Math.floor(SCORE.parSeconds - world.tick * TICK_SECONDS)) * SCORE.second;
  world.emit(LevelCleared, { x, y, byLift });
}

function clearOnLastFormation(world: World): void {
  const { kind, pass, total } = world.resource(CurrentLevel);
  const { counted, lost } = world.resource(Run);
  if (kind === 'gallery' || counted < pass || counted + lost < total) return;
  if (!isPresent(world.get(heroOf(world), Hero)) || isBossPresent(world)) return;
  const { x, y } = world.get(heroOf(world), Position);
  clearLevel(world, x, y + HERO.height / 2);
}

export const clearingRules = definePlugin('clearing', [], (world) => world.system('end', clearOnLastFormation));
