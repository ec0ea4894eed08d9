// Where the game can be. A route is a screen's name and what that screen is about.

import { LEVELS, type StageId } from '../../campaign';
import type { LevelGoals } from '../../campaign/data/campaign';
import type { SuspendedRun } from '../../campaign/save/suspended-run';
import { isLevelId, type LevelId, type PathName } from '../../campaign/stages';
import { SCENE_IDS, type SceneId } from '../../campaign/story';
import type { RunOutcome } from '../../rules/run/outcome';
import type { Excerpt, LevelRequest, ReplayResult, RunOptions } from '../run/contract';

/** A replay to watch in place of playing, or to race, with its `rival` result. */
export type ReplayUse = Pick<RunOptions, 'watch' | 'asTrack' | 'excerpt' | 'ghost'> & { readonly rival?: ReplayResult };

/** A won run. */
export interface Win {
  readonly outcome: RunOutcome;
  readonly name: () => string;
  readonly goals: LevelGoals;
  readonly newBest: boolean;
  /** Its replay, unless it was too long or the debug tools edited it. */
  readonly replay?: string;
  /** Whether the game's speed was ever turned down, which a replay does not show. */
  readonly slowed: boolean;
  readonly bestShot?: Excerpt;
}

/** The level being played, and on what terms. It lasts through pauses and restarts. */
export interface Play extends LevelRequest, ReplayUse {
  /** The page that it was started from, where leaving it and the end of a watched replay lead. */
  readonly back?: Route;
  /** An author's try. It has no title card, and pause, Back, `returnKey` and its end all cut to `back`. */
  readonly isTest?: boolean;
  /** A `KeyboardEvent.code`. It is left to the game if the player has bound it. */
  readonly returnKey?: string;
  /** The date whose chamber it is, which a challenge link holds in place of the level. */
  readonly daily?: string;
  /** Hears of a win or a death on its tick, before the animation, which the player may not wait for. */
  onResult?(outcome: RunOutcome, replay: string | undefined): void;
  /** Makes a strip for the top of the victory and game-over screens. */
  verdict?(outcome: RunOutcome): HTMLElement;
}

/** A level played outside the campaign. It changes no progress, and tells none of the story. */
export type Visit = Omit<Play, 'campaign'> & { readonly back: Route };

export function campaignPlay(level: LevelId, replay?: ReplayUse): Play {
  return { ...replay, level, campaign: level, back: replay && { screen: 'launch', level } };
}

export type Route =
  | { readonly screen: 'logo' | 'studio' | 'credits' }
  | { readonly screen: 'settings'; readonly from: 'logo' | 'title' | 'pause' }
  | {
      readonly screen: 'title';
      readonly focus?: 'stages' | 'options' | 'credits' | 'log' | 'shop' | 'workshop' | 'daily';
    }
  | { readonly screen: 'stages'; readonly focus?: StageId }
  | { readonly screen: 'levels'; readonly stage: StageId; readonly focus?: LevelId }
  | { readonly screen: 'launch'; readonly level: LevelId }
  | { readonly screen: 'play'; readonly play: Play; readonly resume?: SuspendedRun; readonly isRetry?: boolean }
  | { readonly screen: 'pause'; readonly play: Play }
  | { readonly screen: 'gameover'; readonly play: Play; readonly outcome?: RunOutcome }
  | { readonly screen: 'victory'; readonly play: Play; readonly win: Win }
  | { readonly screen: 'editor' }
  | { readonly screen: 'daily'; readonly date?: string }
  /** `text` holds a link's code. It came in the page's address, or else was pasted. */
  | { readonly screen: 'link'; readonly text: string; readonly isAddress?: boolean }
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
  if (isLevelId(name)) return { screen: 'play', play: campaignPlay(name) };
  const play = campaignPlay(level);
  const routes: readonly Route[] = [
    ...(['logo', 'studio', 'title', 'credits', 'stages', 'editor', 'daily'] as const).map((screen) => ({ screen })),
    ...(['play', 'pause', 'gameover'] as const).map((screen) => ({ screen, play })),
    { screen: 'launch', level },
    { screen: 'settings', from: 'logo' },
    { screen: 'levels', stage: LEVELS[level].stage },
    {
      screen: 'victory',
      play,
      win: { outcome: sampleOutcome(level), name: () => level, goals: LEVELS[level], newBest: true, slowed: false },
    },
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
