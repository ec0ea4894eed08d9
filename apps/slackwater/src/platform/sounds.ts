import type { createAudio } from '@lostgame/engine/audio';
import type { Cue } from '@lostgame/ui';

/** The pieces in sound/. */
export type Track = 'waltz' | 'jig';

/** The effects in sound/effects.sound.ts, which the compiler holds to this list. */
export type Effect =
  | Cue
  | 'engine'
  | 'rewind'
  | 'horn'
  | 'bump'
  | 'hook'
  | 'release'
  | 'miss'
  | 'berthed'
  | 'won'
  | 'mined'
  | 'swallowed'
  | 'late'
  | 'tick'
  | 'firework';

/** The page's audio player. */
export type Sounds = ReturnType<typeof createAudio<Track, Effect>>;
