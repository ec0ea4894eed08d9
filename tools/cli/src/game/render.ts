import { existsSync } from 'node:fs';
import { drawMap, type Level, type RunReplay, readReplay, shippedReplayPath, verifyReplay } from 'lostgame/headless';
import { progress } from '../terminal';
import { writeFile } from '../write-file';
import { levelsNamed } from './levels';

function routeOf(level: Level): RunReplay | undefined {
  const path = shippedReplayPath(level.id);
  const replay = !level.document && existsSync(path) ? readReplay(path) : undefined;
  if (replay && verifyReplay(level, replay).perfect) return replay;
  progress(`No route is drawn, since no shipped replay wins this level.`);
  return undefined;
}

export function render(file: string, out: string): { width: number; height: number } {
  const level = levelsNamed(file)[0];
  const { png, width, height } = drawMap(level, routeOf(level));
  writeFile(out, png);
  return { width, height };
}
