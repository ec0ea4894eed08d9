import type { Howl } from 'howler';
import type { Region, Voice, VoiceSettings } from './backend';

/** The part of a Howl that its types leave out. Its sounds, each with a gain node, are pooled. */
interface Pooling {
  _soundById(id: number): { readonly _node: GainNode } | null;
}

const panners = /* @__PURE__ */ new WeakMap<GainNode, StereoPannerNode>();

function gainOf(howl: Howl, id: number): GainNode | undefined {
  return (howl as unknown as Pooling)._soundById(id)?._node;
}

/** Howler's own panning makes a node and two more sources for every sound. This node lasts with the pooled gain. */
function pannerOf(howl: Howl, id: number, output: AudioNode): StereoPannerNode | undefined {
  const gain = gainOf(howl, id);
  if (!gain) return undefined;
  let panner = panners.get(gain);
  if (!panner) {
    panner = new StereoPannerNode(output.context);
    panners.set(gain, panner);
    gain.disconnect();
    gain.connect(panner).connect(output);
  }
  return panner;
}

/** Starts the sprite `name`, which covers `region` of the file, and wraps howler's id for it as a voice. */
export function startHowlVoice(
  howl: Howl,
  output: AudioNode,
  name: string,
  region: Region,
  settings: VoiceSettings,
  onEnd: () => void,
): Voice {
  const id = howl.play(name);
  const node = gainOf(howl, id);
  if (node && !panners.has(node)) {
    node.disconnect();
    node.connect(output);
  }
  const voice: Voice = {
    set({ gain, rate, pan }: VoiceSettings): void {
      if (pan !== undefined) pannerOf(howl, id, output)?.pan.setValueAtTime(pan, output.context.currentTime);
      if (rate !== undefined) howl.rate(rate, id);
      howl.volume(gain, id);
    },
    fade(gain: number, seconds: number): void {
      const from = howl.volume(id);
      // Howler never ends a fade between two equal volumes.
      if (typeof from !== 'number' || from === gain || seconds <= 0) howl.volume(gain, id);
      else howl.fade(from, gain, seconds * 1000, id);
    },
    pause: () => howl.pause(id),
    position(): number {
      // Howler counts laps with a timer. A late timer leaves the position past the end, where play stays silent.
      const elapsed = howl.seek(id) - region.start;
      return region.loop ? elapsed % region.seconds : elapsed;
    },
    resume(position = voice.position()): void {
      howl.seek(region.start + position, id);
      howl.play(id);
    },
    stop: () => howl.off('end', onEnd, id).stop(id),
  };
  if (!region.loop) howl.once('end', onEnd, id);
  voice.set(settings);
  return voice;
}
