import type { AssetFiles, AssetSource } from '../build/source';
import { SAMPLE_RATE } from './curves';
import { encodeRecording } from './encode';
import { renderScore } from './mix';
import type { Score } from './score';
import { type EffectSource, renderSprite } from './sprite';

/** A source that builds one piece of music. */
export interface TrackSource extends AssetSource {
  readonly score: Score;
}

/** A source that builds the effects sprite. */
export interface EffectsSource extends AssetSource {
  readonly effects: Readonly<Record<string, EffectSource>>;
}

/** The default export of a `<name>.sound.ts` that holds a score. */
export function defineTrack<Name extends string>(score: Score<Name>): TrackSource {
  return {
    score,
    build(name: string): Promise<AssetFiles> {
      const samples = renderScore(score);
      const loop = score.ending === 'loop';
      return encodeRecording(name, samples, loop, { seconds: samples.length / SAMPLE_RATE, loop });
    },
  };
}

/** The default export of `effects.sound.ts`. */
export function defineEffects(effects: Readonly<Record<string, EffectSource>>): EffectsSource {
  return {
    effects,
    build(name: string): Promise<AssetFiles> {
      const sprite = renderSprite(effects);
      return encodeRecording(name, sprite.samples, false, { effects: sprite.effects });
    },
  };
}
