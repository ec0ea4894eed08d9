// Saves before version 3 come from a campaign of galleries alone. The chambers and bosses that lie behind what such a
// player had passed are hers to play, but they shut nothing that she had opened or reached.

import type { Progress } from './progress';
import { LEVELS, type LevelId, levelsOf, stageOf } from './stages';

function galleriesOf(levels: readonly LevelId[]): LevelId[] {
  return levels.filter((level) => LEVELS[level].kind === 'gallery');
}

export function isInHeadStart({ headStart = [] }: Progress, level: LevelId): boolean {
  return LEVELS[level].kind === 'gallery' && headStart.includes(level);
}

/** Whether a level is a chamber or a boss that follows a gallery of the head start. The next gallery does not wait for it. */
export function isBypassed(progress: Progress, level: LevelId): boolean {
  if (!progress.headStart || LEVELS[level].kind === 'gallery') return false;
  const levels = levelsOf(stageOf(level));
  const before = galleriesOf(levels.slice(0, levels.indexOf(level))).at(-1);
  return before !== undefined && isInHeadStart(progress, before);
}

/** Whether a level is a chamber or a boss of a stage that the head start covers whole. Later stages do not wait for it. */
export function isExcused(progress: Progress, level: LevelId): boolean {
  return (
    isBypassed(progress, level) &&
    galleriesOf(levelsOf(stageOf(level))).every((gallery) => isInHeadStart(progress, gallery))
  );
}
