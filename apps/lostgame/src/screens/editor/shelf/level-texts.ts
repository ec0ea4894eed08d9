// The level files that the shelf starts new levels from: a player's file, a shipped chamber, or another of her own.
import { decodeText } from '@lostgame/engine';
import { PLAN_FILE, planOf } from '../../../editor/plan';
import { survey } from '../../../editor/survey';
import { LEVEL_LIMITS, type LevelFile, readLevelFile } from '../../../rules/level/schema';
import { writeLevelFile } from '../../../rules/level/write-level';

/** A file of the greatest length, with four bytes to each character. */
const MAX_BYTES = 4 * LEVEL_LIMITS.characters;

function shortened(name: string, length: number = LEVEL_LIMITS.nameLength): string {
  // A cut must not leave half of a character.
  return name
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, '')
    .trim();
}

/** The level in a stored text, or undefined if the text was changed outside the game and cannot be read. */
export function levelIn(text: string): LevelFile | undefined {
  try {
    return readLevelFile(text, '');
  } catch {
    return undefined;
  }
}

/** `name`, or else the first of "name 2", "name 3"… that is not taken. */
export function freeName(name: string, taken: readonly (string | undefined)[]): string {
  let free = shortened(name);
  const stem = shortened(name.replace(/ \d{1,3}$/, ''), LEVEL_LIMITS.nameLength - 5);
  for (let number = 2; taken.includes(free); number++) free = `${stem} ${number}`;
  return free;
}

/** Without the solver's routes, which the first edit would make wrong. */
export function asStartingPoint({ route, featRoute, plainRoute, back, ...level }: LevelFile, name: string): string {
  return writeLevelFile({ ...level, name });
}

/** A chosen file's text. A level with no name takes the file's. It need not be playable. Errors name the file. */
export async function importedText(file: File): Promise<string> {
  if (file.size > MAX_BYTES) {
    throw new Error(`${file.name}: a level file may have ${LEVEL_LIMITS.characters} characters at most.`);
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
  const level = readLevelFile(text, file.name);
  try {
    const plan = planOf(level, []);
    if (plan.things.length > LEVEL_LIMITS.things)
      throw new Error(`a level may have ${LEVEL_LIMITS.things} things at most.`);
    survey(plan);
  } catch (cause) {
    throw new Error(`${file.name}: ${(cause as Error).message.replace(`${PLAN_FILE}: `, '')}`, { cause });
  }
  const name = shortened(file.name.replace(/(\.toml|\.txt)+$/i, ''));
  return level.name || !name ? text : writeLevelFile({ name, ...level });
}

/** A name that every file system takes. */
export function fileNameOf(levelName: string): string {
  const words = levelName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  return `${words.join('-')}.toml`;
}
