// A level as it may travel in a link: within the limits, on one difficulty, and without its answers.

import type { Level, LevelDocument } from '../rules/level/level';
import { LEVEL_LIMITS, type LevelFile, readLevelFile } from '../rules/level/schema';
import { compileLevel, createRun, PLACEABLE } from '../rules/run/create-run';
import { SKILLS } from '../rules/skills/list';
import { checkBodyLimits, checkFileLimits, checkThingLimits } from './level-limits';
import { checkLimit } from './limits';
import { LinkError } from './link-error';

const FILE = 'level';

/** Characters that break a line, reorder the text round them, or are not text. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFEFF\uFFF9-\uFFFB]/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** A name that stays on its line and leaves its neighbours alone, or undefined if nothing of it would show. */
export function plainName(name: string): string | undefined {
  const plain = name
    .normalize()
    // Normalising lengthens a few letters.
    .slice(0, LEVEL_LIMITS.nameLength)
    .replace(/[\t-\r]+/g, ' ')
    .replace(UNSAFE, '')
    // A pile of accents would spill over the lines above and below.
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim();
  return VISIBLE.test(plain) ? plain : undefined;
}

function orUnplayable<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new LinkError('unplayable', (error as Error).message.replace(`${FILE}: `, ''));
  }
}

/**
 * Compiles a level that may come from a stranger. It throws a LinkError if the level cannot be played, and a LimitError
 * if it is beyond what a link may hold.
 */
export function checkSharedLevel(document: LevelDocument): Level {
  const { text, difficulty } = document;
  checkLimit('bytes', text.length);
  checkFileLimits(
    orUnplayable(() => readLevelFile(text, FILE)),
    difficulty,
  );
  const level = orUnplayable(() => compileLevel(text, { file: FILE, difficulty }));
  checkThingLimits(level);
  // Some faults, such as a rift in rock, show only as things are spawned.
  checkBodyLimits(orUnplayable(() => createRun(level)));
  return level;
}

/** The level with its difficulty's table merged in, and without routes. It plays exactly as the original does. */
export function sharedFileOf(document: LevelDocument): LevelFile {
  const { rows, difficulty } = checkSharedLevel(document);
  const file = readLevelFile(document.text, FILE);
  const { name, kind, theme, seed, skills, moves, preview, landmark } = file;
  const { rule, pass, par, feat, tutorial } = { ...file, ...file[difficulty] };
  return {
    name: name && plainName(name),
    kind,
    theme,
    difficulty,
    seed,
    skills,
    moves,
    rule,
    pass,
    par,
    feat,
    tutorial,
    preview,
    landmark,
    things: [...file.things, ...(file[difficulty]?.things ?? [])],
    terrain: `${rows.join('\n')}\n`,
  };
}

/** Whether a level names a thing or a skill that this release lacks. */
export function needsNewerRelease({ things, skills }: Pick<LevelFile, 'things' | 'skills'>): boolean {
  return (
    things.some(({ kind }) => !PLACEABLE.some((known) => known.kind === kind)) ||
    skills.some((skill) => !SKILLS.some(({ name }) => name === skill))
  );
}
