// A run on a plan: her way in white, each ball's in its own colour, and a number where each shot is taken.
import { Ball, Position, type World } from '@lostgame/engine';
import type { Raster } from '@lostgame/pipeline/art';
import { BallKnocked, heroOf, pipOf, type RunReplay } from 'lostgame/any-level';
import { label } from './labels';
import { COLOURS } from './plan-colours';

/** Pixels between a ball and its shot's number. */
const LABEL_GAP = 12;

export function drawRun(picture: Raster, world: World, { inputs }: RunReplay): void {
  const colourOf = (ball: number): number => (ball === pipOf(world) ? COLOURS.pip : COLOURS.formation);
  const shots: { x: number; y: number; entity: number }[] = [];
  world.on(BallKnocked, (shot) => void (shot.by !== 'nudge' && shots.push(shot)));
  for (const input of inputs) {
    world.step(input);
    const hero = world.get(heroOf(world), Position);
    picture.rect(Math.round(hero.x) - 1, Math.round(hero.y) - 1, 2, 2, COLOURS.route);
    world.each([Ball, Position], ({ vx, vy }, { x, y }, ball) => {
      if (vx !== 0 || vy !== 0) picture.rect(Math.round(x) - 1, Math.round(y) - 1, 3, 3, colourOf(ball));
    });
  }
  for (const [index, { x, y, entity }] of shots.entries())
    label(picture, `s${index + 1}`, x, y + LABEL_GAP, colourOf(entity));
}
