export type { AudioPlayer, AudioStatus, Bus } from './audio-player';
export { type AudioOptions, createAudio, loadAudio } from './create-audio';
export type { EffectHandle, EffectOptions } from './effects';
export type { LooseEffect, LooseFiles, LooseMusic, SoundAddress } from './loose-files';
