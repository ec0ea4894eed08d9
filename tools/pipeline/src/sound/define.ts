import type { AssetFiles, AssetSource } from '../build/source';
import { SAMPLE_RATE } from './curves';
import { encodeRecording, FORMATS } from './encode';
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
    async build(name: string): Promise<AssetFiles> {
      const mix = renderScore(score);
      const loop = score.ending === 'loop';
      const base = await encodeRecording(name, mix.channels, loop, FORMATS.music);
      const parts = await Promise.all(
        mix.layers.map(({ name: part, samples, repeats }) =>
          encodeRecording(`${name}-${part}`, [samples.subarray(0, samples.length / repeats)], loop, FORMATS.layer),
        ),
      );
      const seconds = mix.channels[0].length / SAMPLE_RATE;
      const layers = mix.layers.map(({ pan, repeats }, index) => ({
        files: parts[index].files,
        pan,
        seconds: seconds / repeats,
      }));
      const manifest = { files: base.files, seconds, loop, layers };
      return Object.assign({}, base.bytes, ...parts.map(({ bytes }) => bytes), {
        [`${name}.json`]: JSON.stringify(manifest),
      });
    },
  };
}

/** The default export of `effects.sound.ts`. */
export function defineEffects(effects: Readonly<Record<string, EffectSource>>): EffectsSource {
  return {
    effects,
    build(name: string): Promise<AssetFiles> {
      const sprite = renderSprite(effects);
      return encodeRecording(name, [sprite.samples], false, FORMATS.effects).then(({ bytes, files }) => ({
        ...bytes,
        [`${name}.json`]: JSON.stringify({ files, effects: sprite.effects }),
      }));
    },
  };
}
