import type { Command } from 'commander';
import { isFair, type LevelMeasure, measureRun, readReplay } from 'lostgame/any-level';
import { print, progress } from '../io/terminal';
import { allLevelsNamed, replayPathOf } from './levels';
import { neighbours } from './neighbours';

const COLUMNS = {
  "Solver's time (s)": 'seconds',
  Formations: 'formations',
  Par: 'par',
  Strokes: 'strokes',
  'Straight par': 'straightPar',
  'Narrowest shot (°)': 'narrowest',
  Enemies: 'enemies',
  'Tightest window (ms)': 'tightest',
  'Coins on the way': 'coins',
  'Longest lull (s)': 'longestLull',
  'Travel (share)': 'travelShare',
} as const satisfies Record<string, keyof LevelMeasure>;

function cellOf(value: number | boolean): string {
  return value === true ? 'yes' : value === false ? 'no' : `${value}`;
}

function describeShots({ level, shots, fans }: LevelMeasure): string[] {
  const aimed = fans.map(
    ({ ball, angle, power, fan }) =>
      `${level} ${ball === 'pip' ? 'Pip' : `#${ball}`} at ${angle}°, power ${power}: ${fan}° wide`,
  );
  const scoring = shots.map((shot) => {
    const { formation, by, standing, timing, fan } = shot;
    const room = [`${standing} tiles to stand`, timing !== undefined && `${timing} ms`, fan !== undefined && `${fan}°`];
    return `${level} #${formation} by ${by}: ${room.filter(Boolean).join(', ')}${isFair(shot) ? '' : ' (tight)'}`;
  });
  return [...aimed, ...scoring];
}

/** The solver's time depends on the route that it happens to find, so a fall is reported and is no failure. */
function describeFallingTimes(rows: readonly LevelMeasure[]): string[] {
  const falls = neighbours(rows.filter(({ kind }) => kind === 'gallery'))
    .filter(([easier, harder]) => harder.seconds < easier.seconds)
    .map(([easier, harder]) => `- ${easier.level} (${easier.seconds} s) to ${harder.level} (${harder.seconds} s)`);
  return falls.length > 0 ? ['', "The solver's time falls from", ...falls] : [];
}

export async function measure(
  names: readonly string[],
  options: { readonly shots?: boolean },
  command: Command,
): Promise<void> {
  const rows: LevelMeasure[] = [];
  for (const level of await allLevelsNamed(names)) {
    progress(`Measuring ${level.id}`);
    rows.push(measureRun(level, readReplay(await replayPathOf(level))));
  }
  const headings = Object.keys(COLUMNS);
  const table = [
    ['Entry', ...headings],
    ['---', ...headings.map(() => '--:')],
    ...rows.map((row) => [row.level, ...Object.values(COLUMNS).map((field) => cellOf(row[field]))]),
  ].map((cells) => `| ${cells.join(' | ')} |`);
  print(
    command,
    rows,
    [...(options.shots ? rows.flatMap(describeShots) : []), ...table, ...describeFallingTimes(rows)].join('\n'),
  );
}
