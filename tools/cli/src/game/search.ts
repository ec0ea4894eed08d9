import type { Command } from 'commander';
import { type Difficulty, searchFewestStrokes } from 'lostgame/any-level';
import { print, progress } from '../io/terminal';
import { levelsNamed } from './levels';
import { wholeNumber } from './options';

interface SearchOptions {
  readonly difficulty?: Difficulty;
  readonly narrowest: string;
  readonly effort: string;
}

function asToml(step: object): string {
  const pairs = Object.entries(step).map(([key, value]) => `${key} = ${JSON.stringify(value).replaceAll(',', ', ')}`);
  return `  { ${pairs.join(', ')} },`;
}

export async function search(name: string, options: SearchOptions, command: Command): Promise<void> {
  const [level] = await levelsNamed(name, options.difficulty);
  const narrowest = wholeNumber('--narrowest', options.narrowest);
  const found = searchFewestStrokes(level, progress, {
    narrowest,
    effort: 1000 * wholeNumber('--effort', options.effort),
  });
  if (!found) throw new Error(`${level.file}: ${level.difficulty}: no route was found that counts every formation.`);
  const { steps, strokes } = found;
  const lines = [`# ${strokes} against a par of ${level.par}`, 'route = [', ...steps.map(asToml), ']'];
  print(command, { level: level.id, par: level.par, strokes, route: steps }, lines.join('\n'));
}
