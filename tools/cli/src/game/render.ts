import { existsSync } from 'node:fs';
import { encodePng } from '@lostgame/pipeline/art';
import { type Level, type RunReplay, readReplay, shippedReplayPath, verifyReplay } from 'lostgame/headless';
import { progress } from '../io/terminal';
import { refuseOverwrite, writeFile } from '../io/write-file';
import { drawPlan } from './draw-plan';
import { inputsOf, levelsNamed } from './levels';

function routeOf(level: Level): RunReplay | undefined {
  const path = shippedReplayPath(level.id);
  const replay = !level.document && existsSync(path) ? readReplay(path) : undefined;
  if (replay && verifyReplay(level, replay).perfect) return replay;
  progress(`No route is drawn, since no shipped replay wins this level.`);
  return undefined;
}

export function render(file: string, out: string): { width: number; height: number } {
  const level = levelsNamed(file)[0];
  refuseOverwrite(out, [...inputsOf([level]), shippedReplayPath(level.id)]);
  const route = routeOf(level);
  const picture = drawPlan(level, route);
  writeFile(out, encodePng(picture));
  return { width: picture.width, height: picture.height };
}
