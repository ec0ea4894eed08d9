import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeText } from '@lostgame/engine';
import {
  compileLevel,
  drawMap,
  isLevelId,
  type Level,
  type RunReplay,
  readLevel,
  readReplay,
  shippedReplayPath,
  verifyReplay,
} from 'lostgame/headless';
import { progress, userPath } from '../terminal';
import { writeFile } from '../write-file';
import { levelsNamed } from './levels';

/** A source is drawn on Serene, in the look of the stage that its name gives, or of the first. */
function levelAt(file: string): Level {
  if (!/\.toml$/i.test(file)) return readLevel(levelsNamed([file])[0]);
  const path = userPath(file);
  if (!existsSync(path)) throw new Error(`${file}: there is no such file.`);
  const id = `serene-${basename(file).replace(/\.toml$/i, '')}`;
  return compileLevel(isLevelId(id) ? id : 'serene-1-1', decodeText(readFileSync(path), file), file);
}

function routeOf(level: Level): RunReplay | undefined {
  const path = shippedReplayPath(level.id);
  const replay = existsSync(path) ? readReplay(path) : undefined;
  if (replay && verifyReplay(level, replay).perfect) return replay;
  progress(`No route is drawn, since no replay wins this level. \`lost solve ${level.id}\` finds one.`);
  return undefined;
}

export function render(file: string, out: string): { width: number; height: number } {
  const level = levelAt(file);
  const { png, width, height } = drawMap(level, routeOf(level));
  writeFile(out, png);
  return { width, height };
}
