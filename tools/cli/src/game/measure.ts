import type { Command } from 'commander';
import { isFair, type LevelMeasure, measureRun, readLevel, readReplay, shippedReplayPath } from 'lostgame/headless';
import { print, progress } from '../io/terminal';
import { idsNamed } from './levels';
import { neighbours } from './neighbours';

const COLUMNS = {
  "Solver's time (s)": 'seconds',
  Formations: 'formations',
  Par: 'par',
  Enemies: 'enemies',
  'Tightest window (ms)': 'tightest',
  'Coins on the way': 'coins',
  'Longest lull (s)': 'longestLull',
  'Travel (share)': 'travelShare',
} as const satisfies Record<string, keyof LevelMeasure>;

function describeShots({ level, shots }: LevelMeasure): string[] {
  return shots.map((shot) => {
    const { formation, by, standing, timing, fan } = shot;
    const room = [`${standing} tiles to stand`, timing !== undefined && `${timing} ms`, fan !== undefined && `${fan}°`];
    return `${level} #${formation} by ${by}: ${room.filter(Boolean).join(', ')}${isFair(shot) ? '' : ' (tight)'}`;
  });
}

/** The solver's time depends on the route that it happens to find, so a fall is reported and is no failure. */
function describeFallingTimes(rows: readonly LevelMeasure[]): string[] {
  const falls = neighbours(rows)
    .filter(([easier, harder]) => harder.seconds < easier.seconds)
    .map(([easier, harder]) => `- ${easier.level} (${easier.seconds} s) to ${harder.level} (${harder.seconds} s)`);
  return falls.length > 0 ? ['', "The solver's time falls from", ...falls] : [];
}

export function measure(names: readonly string[], options: { readonly shots?: boolean }, command: Command): void {
  const rows = idsNamed(names).map((id) => {
    progress(`Measuring ${id}`);
    return measureRun(readLevel(id), readReplay(shippedReplayPath(id)));
  });
  const headings = Object.keys(COLUMNS);
  const table = [
    ['Entry', ...headings],
    ['---', ...headings.map(() => '--:')],
    ...rows.map((row) => [row.level, ...Object.values(COLUMNS).map((field) => row[field])]),
  ].map((cells) => `| ${cells.join(' | ')} |`);
  print(
    command,
    rows,
    [...(options.shots ? rows.flatMap(describeShots) : []), ...table, ...describeFallingTimes(rows)].join('\n'),
  );
}
