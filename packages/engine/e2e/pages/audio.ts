import { type AudioPlayer, createAudio } from '@lostgame/engine/audio';

declare global {
  interface Window {
    audio: AudioPlayer;
    audioErrors: string[];
    /** Web Audio sources that have been started and have not ended, counted apart from the player's own books. */
    liveSources: number;
  }
}

window.liveSources = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (
  this: AudioBufferSourceNode,
  ...timing: Parameters<typeof start>
): void {
  window.liveSources += 1;
  this.addEventListener('ended', () => {
    window.liveSources -= 1;
  });
  start.apply(this, timing);
};

window.audioErrors = [];
window.audio = createAudio({ folder: 'sound', onError: (error) => window.audioErrors.push(error.message) });
