export type { AudioPlayer, AudioStatus, Bus } from './audio-player';
export { type AudioOptions, createAudio } from './create-audio';
export type { EffectHandle, EffectOptions } from './effects';
