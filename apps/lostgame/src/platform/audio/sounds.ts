// The names of everything the game can play. The sources in ../sound are checked against these lists.

import { type AudioPlayer, createAudio } from '@lostgame/engine/audio';
import type { BossName } from '../../rules/bosses/all/list';
import type { BallMove } from '../../rules/enemies/fair-play';
import type { EnemyName } from '../../rules/enemies/list';
import { type Level, themeNumber } from '../../rules/level/level';

/** Every piece of music. */
export const TRACKS = [
  'logo',
  'studio',
  'title',
  'credits',
  'stage-1',
  'stage-2',
  'stage-3',
  'chamber-1',
  'chamber-2',
  'chamber-3',
  'boss-1',
  'boss-2',
  'boss-3',
  'victory',
  'gameover',
  'ending',
] as const;

/** The name of a piece of music. */
export type Track = (typeof TRACKS)[number];

/** The parts of a level's music that wait for stars to be lit, or for a boss's phases to be won. */
export const MUSIC_LAYERS = 3;

/** Effects of the menus. */
export type MenuEffect =
  | `ui-${'hover' | 'hit' | 'back' | 'denied' | 'tick'}`
  | `tally-${'tick' | 'total'}`
  | 'purchase'
  | 'whoosh'
  | 'shatter'
  | 'pause'
  | 'unpause';

/** Effects of the hero's moves and fortunes. */
export type HeroEffect =
  | `swing-${1 | 2 | 3 | 'hit'}`
  | 'step'
  | 'jump'
  | 'land'
  | 'dash'
  | 'wall-jump'
  | 'down-bounce'
  | 'shield-clang'
  | 'hurt'
  | 'death'
  | 'heal'
  | 'spawn';

/** Effects of things found, and of a level's goals. */
export type RewardEffect =
  'coin' | 'mana' | 'relic' | 'checkpoint' | 'hint' | 'secret' | 'lift-open' | 'lift-enter' | 'perfect';

/** Effects of formations, stars and the edge of space. */
export type FormationEffect =
  | `star-${1 | 2 | 3 | 4 | 5 | 'burn' | 'light'}`
  | `aim-${'start' | 'tick'}`
  | `edge-${'swallow' | 'fall'}`
  | 'shot'
  | 'nudge'
  | 'bank'
  | 'clack'
  | 'bumper'
  | 'melt'
  | 'formation-lost'
  | 're-form';

/** Effects of things to shoot at. */
export type TargetEffect =
  'ore-break' | 'moss-stop' | `mirror-${'turn' | 'bank'}` | 'rift-pass' | 'iron-clang' | 'plate' | 'banks-met';

/** Effects of Pip. */
export type PipEffect = `pip-${'shot' | 'hit' | 'recall' | 'home' | 'cheer'}`;

/** Effects of skills and statuses. `magnet` and `rewind` loop until they are stopped. */
export type SkillEffect =
  | `bolt-${'cast' | 'hit'}`
  | 'magnet'
  | 'rewind'
  | 'swap'
  | 'skill-switch'
  | 'no-mana'
  | 'burning'
  | 'chilled'
  | 'stunned';

/** Effects of enemies. `enemy-hit` is an enemy's attack landing on the hero. */
export type EnemyEffect =
  `${EnemyName}-${'telegraph' | 'attack'}` | `enemy-${'notice' | 'hit' | 'death'}` | `${'frost' | 'fire'}-burst`;

/** Effects of enemies that play the ball. */
export type BallPlayEffect = `ball-${BallMove | 'eyed'}`;

/** Effects of the mine's furniture. */
export type WorldEffect = 'crate-knock' | 'boulder-thud' | 'bridge-creak' | 'crumble' | 'switch' | 'gate' | 'updraft';

/** The name of an effect. */
export type Effect =
  | MenuEffect
  | HeroEffect
  | RewardEffect
  | FormationEffect
  | TargetEffect
  | PipEffect
  | SkillEffect
  | EnemyEffect
  | BallPlayEffect
  | WorldEffect;

/** Effects that load with a boss's level: those of every fight, and the boss's own. They are in ../sound/bosses. */
export type BossEffect = `${'boss' | BossName}-${string}`;

/** The audio player with the game's names. */
export type GameAudio = AudioPlayer<Track, Effect | BossEffect>;

/** The rising chords of a level: each is a recorded one, raised by some semitones, and all stay in the home key. */
const CAPTURE_CHORDS: readonly (readonly [Effect, number])[] = [
  ['star-1', 0],
  ['star-2', 0],
  ['star-3', 0],
  ['star-4', 0],
  ['star-5', 0],
  ['star-3', 5],
  ['star-3', 7],
  ['star-4', 7],
  ['star-5', 7],
  ['star-3', 12],
  ['star-4', 12],
  ['star-5', 12],
  ['star-3', 17],
  ['star-3', 19],
  ['star-4', 19],
  ['star-5', 19],
];
/** Pixels from the middle of the view to its side. */
const HALF_VIEW = 320;
/** A sound wholly in one ear is tiring on headphones. */
const MAX_PAN = 0.7;

/** Makes the game's one audio player. It can be used at once and loads in the background. */
export function loadGameAudio(): GameAudio {
  return createAudio({ folder: 'assets/sound' });
}

/** Each stage has one piece for its galleries, one for its chambers and one for its boss. */
export function levelTrack({ kind, theme }: Pick<Level, 'kind' | 'theme'>): Track {
  return `${kind === 'gallery' ? 'stage' : kind}-${themeNumber(theme)}`;
}

/** The chord for a level's `counted`th formation, from 1. It climbs the scale for sixteen steps and stays there. */
export function captureChord(counted: number): { effect: Effect; rate: number } {
  const [effect, semitones] = nth(CAPTURE_CHORDS, counted);
  return { effect, rate: 2 ** (semitones / 12) };
}

/** The pan for something at `x` when the middle of the view is at `centreX`. */
export function panAt(x: number, centreX: number): number {
  return MAX_PAN * Math.max(-1, Math.min(1, (x - centreX) / HALF_VIEW));
}

function nth<Item>(items: readonly Item[], position: number): Item {
  return items[Math.min(items.length, Math.max(1, Math.round(position))) - 1];
}
