// Where the game can be. A route is plain data: a screen's name and what that screen is about.

import { LEVELS, type StageId } from '../../campaign';
import type { SuspendedRun } from '../../campaign/save/suspended-run';
import { isLevelId, type LevelId, type PathName } from '../../campaign/stages';
import { SCENE_IDS, type SceneId } from '../../campaign/story';
import type { RunOutcome } from '../../rules/run/outcome';
import type { ReplayResult, RunOptions } from '../run/contract';

/** A replay to watch in place of playing, or to race, with its `rival` result. It lasts through restarts. */
export type ReplayUse = Pick<RunOptions, 'watch' | 'asTrack' | 'excerpt' | 'ghost'> & {
  readonly rival?: ReplayResult /** Where to go once it has been watched, if not to its level's page. */;
  readonly back?: Route;
};

export type Route =
  | { readonly screen: 'logo' | 'studio' | 'credits' }
  | { readonly screen: 'settings'; readonly from: 'logo' | 'title' | 'pause' }
  | { readonly screen: 'title'; readonly focus?: 'stages' | 'options' | 'credits' | 'log' | 'shop' }
  | { readonly screen: 'stages'; readonly focus?: StageId }
  | { readonly screen: 'levels'; readonly stage: StageId; readonly focus?: LevelId }
  | { readonly screen: 'launch'; readonly level: LevelId }
  | {
      readonly screen: 'play';
      readonly level: LevelId;
      readonly replay?: ReplayUse;
      readonly resume?: SuspendedRun;
      readonly isRetry?: boolean;
    }
  | { readonly screen: 'pause' | 'gameover'; readonly level: LevelId; readonly replay?: ReplayUse }
  | {
      readonly screen: 'victory';
      readonly outcome: RunOutcome;
      readonly newBest: boolean;
      readonly replay?: ReplayUse /** How to watch the run's best shot. */;
      readonly bestShot?: ReplayUse;
    }
  | { readonly screen: 'story'; readonly scenes: readonly SceneId[]; readonly next: Route }
  | { readonly screen: 'log' | 'shop'; readonly scene?: SceneId }
  | { readonly screen: 'ending'; readonly path: PathName };

/** A made-up win, shown only by the debug tools and never recorded. */
function sampleOutcome(level: LevelId): RunOutcome {
  const { pass, total } = LEVELS[level];
  const tally = { formations: 7500, enemies: 1200, treasure: 2350, time: 1400 };
  const relics = [true, false, true];
  return {
    level,
    won: true,
    counted: pass,
    total,
    score: 12450,
    tally,
    coins: 58,
    relics,
    ticks: 9000,
    strokes: 12,
    feat: true,
    assisted: false,
  };
}

/** The route that a screen's name or a level's id stands for, with `level` wherever a screen needs one. */
export function routeNamed(name: string, level: LevelId): Route {
  if (isLevelId(name)) return { screen: 'play', level: name };
  const routes: readonly Route[] = [
    ...(['logo', 'studio', 'title', 'credits', 'stages'] as const).map((screen) => ({ screen })),
    ...(['launch', 'play', 'pause', 'gameover'] as const).map((screen) => ({ screen, level })),
    { screen: 'settings', from: 'logo' },
    { screen: 'levels', stage: LEVELS[level].stage },
    { screen: 'victory', outcome: sampleOutcome(level), newBest: true },
    { screen: 'ending', path: 'serene' },
    { screen: 'story', scenes: SCENE_IDS, next: { screen: 'title' } },
    { screen: 'log' },
    { screen: 'shop' },
  ];
  const route = routes.find(({ screen }) => screen === name);
  if (route) return route;
  const screens = routes.map(({ screen }) => screen).join(', ');
  throw new Error(`"${name}" is neither a level id such as serene-1-1 nor a screen: ${screens}.`);
}
