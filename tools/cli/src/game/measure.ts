import type { Command } from 'commander';
import { isFair, type LevelMeasure, measureRun, readLevel, readReplay, shippedReplayPath } from 'lostgame/headless';
import { print, progress } from '../terminal';
import { levelsNamed } from './levels';

function describeShots({ level, shots }: LevelMeasure): string[] {
  return shots.map((shot) => {
    const { formation, by, standing, timing, fan } = shot;
    const room = [`${standing} tiles to stand`, timing !== undefined && `${timing} ms`, fan !== undefined && `${fan}°`];
    return `${level} #${formation} by ${by}: ${room.filter(Boolean).join(', ')}${isFair(shot) ? '' : ' (tight)'}`;
  });
}

export function measure(names: readonly string[], options: { readonly shots?: boolean }, command: Command): void {
  const rows = levelsNamed(names).map((id) => {
    progress(`Measuring ${id}`);
    return measureRun(readLevel(id), readReplay(shippedReplayPath(id)));
  });
  const table = [
    "| Entry | Solver's time (s) | Formations | Enemies | Tightest window (ms) | Coins on the way |",
    '|---|--:|--:|--:|--:|--:|',
    ...rows.map(
      (row) => `| ${[row.level, row.seconds, row.formations, row.enemies, row.tightest, row.coins].join(' | ')} |`,
    ),
  ];
  print(command, rows, [...(options.shots ? rows.flatMap(describeShots) : []), ...table].join('\n'));
}
