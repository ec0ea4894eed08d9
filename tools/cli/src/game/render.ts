import { existsSync } from 'node:fs';
import { encodePng } from '@lostgame/pipeline/art';
import { type Level, type RunReplay, readReplay, verifyReplay } from 'lostgame/any-level';
import { causeOf, progress } from '../io/terminal';
import { refuseOverwrite, writeFile } from '../io/write-file';
import { drawPlan } from './draw-plan';
import { inputsOf, levelsNamed, replayPathOf } from './levels';

function routeOf(level: Level, path: string): RunReplay | undefined {
  try {
    const replay = existsSync(path) ? readReplay(path) : undefined;
    if (replay && verifyReplay(level, replay).perfect) return replay;
    progress('No route is drawn, since no replay wins this level. `lost solve` writes one.');
  } catch (error) {
    progress(`No route is drawn: ${causeOf(error)}`);
  }
  return undefined;
}

export async function render(file: string, out: string): Promise<{ width: number; height: number }> {
  const [level] = await levelsNamed(file);
  const replayPath = await replayPathOf(level);
  refuseOverwrite(out, [...(await inputsOf([level])), replayPath]);
  const picture = drawPlan(level, routeOf(level, replayPath));
  writeFile(out, encodePng(picture));
  return { width: picture.width, height: picture.height };
}
