import type { Command } from 'commander';
import { type BallSurvey, type Difficulty, surveyShots } from 'lostgame/any-level';
import { print, progress } from '../io/terminal';
import { levelsNamed } from './levels';
import { wholeNumber } from './options';

interface ShotsOptions {
  readonly difficulty?: Difficulty;
  readonly after: string;
  readonly route: 'route' | 'featRoute' | 'plainRoute';
  readonly ball?: string;
  readonly from?: string;
  readonly power?: string;
  readonly min: string;
  readonly all?: boolean;
}

function cellOf(text: string): [number, number] {
  const [, column, row] = /^\[?(\d+(?:\.\d+)?), *(\d+(?:\.\d+)?)\]?$/.exec(text) ?? [];
  if (row === undefined) throw new Error(`--from takes a column and a row, as in 12,20, not "${text}".`);
  return [Number(column), Number(row)];
}

function describe({ ball, note, fans }: BallSurvey, min: number): string[] {
  const listed = fans.filter(({ width }) => width >= min);
  const narrow = fans.filter(({ width, counted }) => width < min && counted.length > 0);
  const most = Math.max(...narrow.map(({ counted }) => counted.length));
  return [
    `${ball === 'pip' ? 'Pip' : `#${ball}`} ${note}`,
    ...listed.map(
      ({ power, angle, width, does }) =>
        `  ${`${width}°`.padStart(4)} wide  angle = ${String(angle).padStart(4)}, power = ${power}  ${does}`,
    ),
    ...(narrow.length > 0 ? [`  and ${narrow.length} narrower that count up to ${most}`] : []),
  ];
}

export async function shots(name: string, options: ShotsOptions, command: Command): Promise<void> {
  const [level] = await levelsNamed(name, options.difficulty);
  const min = wholeNumber('--min', options.min);
  const steps = level[options.route].slice(
    0,
    options.after === 'all' ? undefined : wholeNumber('--after', options.after),
  );
  const ball =
    options.ball === undefined || options.ball === 'pip' ? options.ball : wholeNumber('--ball', options.ball);
  const from = options.from === undefined ? undefined : cellOf(options.from);
  const power = options.power === undefined ? undefined : Number(options.power);
  const surveys = surveyShots(level, { steps, ball, from, power, all: options.all }, progress);
  print(command, surveys, surveys.flatMap((survey) => describe(survey, min)).join('\n'));
}
