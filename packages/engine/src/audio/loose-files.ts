// Sounds that are plain files. Each is given the manifest that it would have had, so the player treats all alike.
import type { SoundFile } from './backend';
import type { Catalogue } from './manifest';

/** A sound file's address, or the addresses of one sound in several formats, of which the first that plays is used. */
export type SoundAddress = string | readonly string[];

/** An effect in a file of its own. */
export interface LooseEffect {
  readonly url: SoundAddress;
  /** False by default. */
  readonly loop?: boolean;
  /** Largest random change of pitch, in semitones. Default 0. */
  readonly vary?: number;
  /** Most copies that may sound together. Default 3. */
  readonly voices?: number;
}

/** A piece of music in a file of its own. */
export interface LooseMusic {
  readonly url: SoundAddress;
  /** True by default. */
  readonly loop?: boolean;
}

/** A game's sound files, by the names that it plays them by. */
export interface LooseFiles<Track extends string = string, Effect extends string = string> {
  /** Where the files are. With neither `effects` nor `music`, it holds `effects.json` and a `<track>.json` for each piece. */
  readonly folder?: string;
  /** They all load at once. */
  readonly effects?: { readonly [Name in Effect]?: SoundAddress | LooseEffect };
  /** Each loads when it is first wanted. */
  readonly music?: { readonly [Name in Track]?: SoundAddress | LooseMusic };
}

function lookUp(sounds: LooseFiles['effects'] = {}, name: string): LooseEffect | undefined {
  const sound = Object.hasOwn(sounds, name) ? sounds[name] : undefined;
  return typeof sound === 'string' || Array.isArray(sound) ? { url: sound } : (sound as LooseEffect | undefined);
}

/** Puts loose files before a folder's manifests. */
export function withLooseFiles(manifests: Catalogue, { folder, effects, music }: LooseFiles): Catalogue {
  if (folder !== undefined && !effects && !music) return manifests;
  const base = folder ? folder.replace(/\/?$/, '/') : '';
  const filesOf = ({ url }: LooseEffect): SoundFile[] =>
    [url].flat().map((address) => ({ url: /^(\/|\w+:)/.test(address) ? address : base + address, offset: 0 }));
  return {
    initial: Object.keys(effects ?? {}),
    async music(name) {
      const sound = lookUp(music, name);
      if (sound) return { files: filesOf(sound), seconds: Infinity, loop: sound.loop ?? true, layers: [] };
      if (folder === undefined) throw new Error(`No music is named "${name}"`);
      return await manifests.music(name);
    },
    async effects(name) {
      const sound = lookUp(effects, name);
      if (!sound) return await manifests.effects(name);
      const { loop = false, vary = 0, voices = 3 } = sound;
      const entry = { start: 0, seconds: Infinity, loop, vary, voices: Math.max(1, voices) };
      return { files: filesOf(sound), effects: { [name]: entry } };
    },
  };
}
