import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Backend, VoiceSettings } from './backend';
import { createAudio } from './create-audio';
import { createCatalogue } from './manifest';
import { Mixer } from './mixer';

interface FakeVoice extends VoiceSettings {
  name: string;
  state: 'playing' | 'paused' | 'over';
  /** The clock when it was last resumed, and its place then. */
  resumed?: [time: number, position?: number];
  end(): void;
}

const MANIFESTS: Record<string, unknown> = {
  ...Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((name) => [`${name}.json`, { files: [{ url: name }], seconds: 9, loop: true }]),
  ),
  'band.json': {
    files: [{ url: 'base' }],
    seconds: 9,
    loop: true,
    layers: [{ files: [{ url: 'horn' }], pan: 0.5 }, { files: [{ url: 'harp' }] }],
  },
  'riff.json': {
    files: [{ url: 'base' }],
    seconds: 9,
    loop: true,
    layers: [{ files: [{ url: 'horn' }], seconds: 1.5 }],
  },
  'gap.json': { files: [{ url: 'base' }], seconds: 9, layers: [{ files: [{ url: 'damaged' }] }] },
  'broken.json': { files: [{ url: 'broken' }], seconds: -1 },
  'cave.json': { files: [{ url: 'cave' }], effects: { drip: { start: 0, seconds: 1 } } },
  'effects.json': {
    files: [{ url: 'effects' }],
    effects: {
      coin: { start: 0, seconds: 1, vary: 1, voices: 2 },
      step: { start: 1, seconds: 1, voices: 9 },
      hum: { start: 2, seconds: 1, loop: true },
    },
  },
};

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A mixer over an output that records its voices. Each file takes 0.1 s to load. */
async function setUp(running = true) {
  const voices: FakeVoice[] = [];
  const decoded: string[] = [];
  const errors: string[] = [];
  /** It moves on during each of the next `slowStarts` starts. */
  const clock = { time: 0, slowStarts: 0 };
  let changed = () => {};
  const backend = {
    running,
    wake: vi.fn(),
    setMasterGain: vi.fn(),
    setMuffle: vi.fn(),
    time: () => clock.time,
    level: () => 0,
    close() {},
    onRunningChange(listener) {
      changed = listener;
    },
    async load([{ url }]) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (url === 'damaged') throw new Error('damaged: cannot decode');
      decoded.push(url);
      return {
        release: () => decoded.splice(decoded.indexOf(url), 1),
        play(region, settings, onEnd) {
          const change = (changes: Partial<FakeVoice>) => Object.assign(voice, changes);
          const end = () => {
            change({ state: 'over' });
            onEnd();
          };
          const voice: FakeVoice = { ...settings, name: url === 'effects' ? region : url, state: 'playing', end };
          voices.push(voice);
          return {
            set: change,
            fade: (gain) => change({ gain }),
            pause: () => change({ state: 'paused' }),
            position: () => 2 + voices.indexOf(voice) / 100,
            resume(position) {
              change({ state: 'playing', resumed: [clock.time, position] });
              if (clock.slowStarts-- > 0) clock.time++;
            },
            stop: () => change({ state: 'over' }),
          };
        },
      };
    },
  } satisfies Backend;
  const audio = new Mixer({
    backend: Promise.resolve(backend),
    catalogue: createCatalogue('', async (url) => MANIFESTS[url] ?? Promise.reject(new Error('HTTP 404'))),
    maxVoices: 4,
    onError: (error) => errors.push(error.message),
    onDispose() {},
  });
  await pass(1);
  return {
    audio,
    backend,
    clock,
    voices,
    decoded,
    errors,
    playing: () => voices.filter((voice) => voice.state === 'playing').map((voice) => voice.name),
    setRunning(now: boolean) {
      backend.running = now;
      changed();
    },
  };
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

describe('layers', () => {
  it('all play, and only those asked for are heard, through ducks and changes of volume', async () => {
    const { audio, voices, playing } = await setUp();
    const gains = () => voices.map((voice) => voice.gain);
    audio.setMusicLayers(0);
    audio.playMusic('band');
    await pass(1);
    expect(playing()).toEqual(['base', 'horn', 'harp']);
    expect(voices.map((voice) => voice.pan)).toEqual([undefined, 0.5, undefined]);
    expect(gains()).toEqual([1, 0, 0]);
    audio.duck(0.5, 1);
    audio.setMusicLayers(1);
    expect(gains()).toEqual([0.5, 0.5, 0]);
    await pass(2);
    expect(gains()).toEqual([1, 1, 0]);
    expect(audio.status().musicVoices).toBe(1);
  });

  it('are all heard by default, and are stopped and freed with their piece', async () => {
    const { audio, voices, playing, decoded } = await setUp();
    audio.playMusic('band');
    await pass(1);
    expect(voices.map((voice) => voice.gain)).toEqual([1, 1, 1]);
    audio.stopMusic({ fade: 0 });
    expect([playing(), decoded]).toEqual([[], ['effects']]);
  });

  it('that are shorter than the piece resume at its place within their own lap', async () => {
    const { audio, voices } = await setUp();
    audio.playMusic('riff');
    await pass(1);
    audio.suspend()();
    expect(voices.map((voice) => voice.resumed?.[1])).toEqual([2, 0.5]);
  });

  it('start and resume at one time and place, even if the clock moves meanwhile', async () => {
    const { audio, voices, clock } = await setUp();
    clock.slowStarts = 2;
    audio.playMusic('band');
    await pass(1);
    expect(voices.map((voice) => voice.resumed)).toEqual(Array(3).fill([2, 0]));
    clock.slowStarts = 1;
    audio.suspend()();
    expect(voices.map((voice) => voice.resumed)).toEqual(Array(3).fill([3, 2]));
  });

  it('name one that fails, and free the rest', async () => {
    const { audio, errors, decoded } = await setUp();
    audio.playMusic('gap');
    await pass(1);
    expect([errors, decoded]).toEqual([['damaged: cannot decode'], ['effects']]);
  });
});

it('passes on each change of muffling once, within its range', async () => {
  const { audio, backend } = await setUp();
  for (const amount of [0, 5, 1, Number.NaN]) audio.muffleMusic(amount);
  expect(backend.setMuffle.mock.calls.flat()).toEqual([0, 1, 0]);
});

describe('music', () => {
  it('cross-fades, then stops and frees the old piece', async () => {
    const { audio, playing, voices, decoded } = await setUp();
    audio.playMusic('a');
    await pass(1);
    audio.playMusic('b', { fade: 1 });
    await pass(0.5);
    expect(playing()).toEqual(['a', 'b']);
    expect(voices.map((voice) => voice.gain)).toEqual([0, 1]);
    await pass(1);
    expect(playing()).toEqual(['b']);
    expect(decoded).toEqual(['effects', 'b']);
  });

  it('plays on when the same piece is asked for, and starts again once it has ended', async () => {
    const { audio, voices } = await setUp();
    audio.playMusic('a');
    await pass(1);
    audio.playMusic('a');
    expect(voices).toHaveLength(1);
    voices[0].end();
    expect(audio.status()).toMatchObject({ music: null, decoded: [] });
    audio.playMusic('a');
    await pass(1);
    expect(voices).toHaveLength(2);
  });

  it('never starts a piece that was stopped while loading', async () => {
    const { audio, voices, decoded } = await setUp();
    audio.playMusic('a');
    audio.stopMusic();
    await pass(1);
    expect(voices).toEqual([]);
    expect(decoded).toEqual(['effects']);
  });

  it('starts a preloaded piece at once, and keeps only the last two', async () => {
    const { audio, playing } = await setUp();
    for (const track of ['a', 'b', 'c']) void audio.preloadMusic(track);
    await pass(1);
    expect(audio.status().decoded).toEqual(['b', 'c']);
    audio.playMusic('b');
    expect(playing()).toEqual(['b']);
  });

  it('follows the lowest duck and comes back when all have ended', async () => {
    const { audio, voices } = await setUp();
    audio.playMusic('a');
    await pass(1);
    const release = audio.duck(0.5);
    audio.duck(0.2, 1);
    expect(voices[0].gain).toBe(0.2);
    await pass(2);
    expect(voices[0].gain).toBe(0.5);
    release();
    expect(voices[0].gain).toBe(1);
  });

  it('ends with exactly the last piece asked for, whatever happened before', async () => {
    const track = fc.constantFrom('a', 'b', 'c', 'd');
    const move = fc.record({
      kind: fc.constantFrom('play', 'play', 'stop', 'preload', 'block', 'unblock'),
      track,
      wait: fc.nat(7),
    });
    const property = fc.asyncProperty(fc.array(move, { maxLength: 25, size: 'max' }), async (moves) => {
      const { audio, playing, setRunning, voices, decoded } = await setUp();
      let wanted: string[] = [];
      for (const { kind, track, wait } of moves) {
        if (kind === 'play') audio.playMusic(track);
        else if (kind === 'stop') audio.stopMusic();
        else if (kind === 'preload') void audio.preloadMusic(track);
        else setRunning(kind === 'unblock');
        if (kind === 'play' || kind === 'stop') wanted = kind === 'play' ? [track] : [];
        await pass(wait * 0.06);
        expect(playing().length).toBeLessThanOrEqual(audio.blocked ? 0 : 2);
        expect(decoded).toEqual(expect.arrayContaining(playing()));
      }
      setRunning(true);
      await pass(2);
      expect(playing()).toEqual(wanted);
      audio.dispose();
      expect(voices.filter((voice) => voice.state !== 'over')).toEqual([]);
      expect(decoded).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('effects', () => {
  it('vary in pitch within their range, around the rate asked for', async () => {
    const { audio, voices } = await setUp();
    for (let i = 0; i < 20; i++) {
      audio.play('coin', { rate: 2 });
      await pass(0.1);
    }
    const semitones = voices.map((voice) => 12 * Math.log2((voice.rate ?? 0) / 2));
    expect(Math.max(...semitones.map(Math.abs))).toBeLessThanOrEqual(1);
    expect(new Set(semitones).size).toBeGreaterThan(10);
  });

  it('of a further recording are dropped quietly until it has loaded, which it does once', async () => {
    const { audio, playing, decoded, errors } = await setUp();
    void audio.loadEffects('cave');
    await pass(0.05);
    audio.play('drip');
    expect([playing(), errors]).toEqual([[], []]);
    void audio.loadEffects('cave');
    await pass(0.2);
    for (const name of ['drip', 'coin']) audio.play(name);
    expect(playing()).toEqual(['cave', 'coin']);
    expect(decoded).toEqual(['effects', 'cave']);
    audio.dispose();
    expect(decoded).toEqual([]);
  });

  it('sound once when asked for many times in one frame', async () => {
    const { audio, playing } = await setUp();
    for (let i = 0; i < 10; i++) audio.play('step');
    expect(playing()).toEqual(['step']);
  });

  it('give way oldest first under both caps, sparing a held one', async () => {
    const { audio, playing } = await setUp();
    for (const name of ['hum', 'coin', 'coin', 'coin']) {
      audio.play(name);
      await pass(0.1);
    }
    expect(playing()).toEqual(['hum', 'coin', 'coin']);
    for (const name of ['step', 'step']) {
      audio.play(name);
      await pass(0.1);
    }
    expect(playing()).toEqual(['hum', 'coin', 'step', 'step']);
  });

  it('can be changed and stopped while held, and ignore a handle afterwards', async () => {
    const { audio, voices } = await setUp();
    const hum = audio.play('hum', { pan: -9, volume: Number.NaN });
    hum.set({ rate: 1.5 });
    expect(voices[0]).toMatchObject({ pan: -1, gain: 1, rate: 1.5 });
    hum.stop();
    hum.set({ volume: 1 });
    await pass(0.1);
    expect(voices[0]).toMatchObject({ state: 'over', gain: 0 });
  });

  it('are no longer counted once they end or are all stopped', async () => {
    const { audio, voices } = await setUp();
    audio.play('coin');
    audio.play('hum');
    voices[0].end();
    expect(audio.status().effectVoices).toBe(1);
    audio.stopEffects();
    expect(audio.status().effectVoices).toBe(0);
  });
});

describe('the output', () => {
  it('sets each bus by the square of its slider, for sounds under way too', async () => {
    const { audio, backend, voices } = await setUp();
    audio.play('hum');
    audio.playMusic('a');
    await pass(1);
    audio.setVolume('master', 0.25);
    audio.setVolume('music', 0.5);
    audio.setVolume('effects', 0);
    expect(backend.setMasterGain).toHaveBeenLastCalledWith(0.0625);
    expect(voices.map((voice) => voice.gain)).toEqual([0, 0.25]);
  });

  it('is woken as soon as it opens, in case the only gesture came before', async () => {
    const { backend } = await setUp(false);
    expect(backend.wake).toHaveBeenCalledOnce();
  });

  it('drops effects while blocked, then starts only the current music', async () => {
    const { audio, voices, setRunning } = await setUp(false);
    const changes: boolean[] = [];
    audio.onBlockedChange((blocked) => changes.push(blocked));
    audio.playMusic('a');
    audio.play('coin');
    await pass(1);
    audio.playMusic('b');
    await pass(1);
    expect(audio.blocked).toBe(true);
    setRunning(true);
    setRunning(true);
    expect(voices.map((voice) => voice.name)).toEqual(['b']);
    expect(changes).toEqual([false]);
  });

  it('holds music and held effects until the last suspension ends', async () => {
    const { audio, playing, voices } = await setUp();
    audio.playMusic('a');
    await pass(1);
    audio.play('hum');
    audio.play('coin');
    const [guard, hidden] = [audio.suspend(), audio.suspend()];
    audio.play('step');
    guard();
    guard();
    await pass(1);
    expect(playing()).toEqual([]);
    hidden();
    expect(playing()).toEqual(['a', 'hum']);
    expect(voices).toHaveLength(3);
  });

  it('names each problem once and plays on', async () => {
    const { audio, errors, playing } = await setUp();
    for (const track of ['missing', 'missing', 'broken', 'a']) {
      audio.playMusic(track);
      audio.play('constructor');
      await pass(1);
    }
    expect(errors).toEqual([
      'No effect is named "constructor"',
      'missing.json: HTTP 404',
      expect.stringMatching(/^broken\.json: seconds: /),
    ]);
    expect(playing()).toEqual(['a']);
  });

  it('is silent and untroubled where there is no Web Audio', async () => {
    const onError = vi.fn();
    const audio = createAudio({ folder: 'sound', onError });
    audio.playMusic('a');
    audio.play('coin').stop();
    await Promise.all([audio.ready, audio.preloadMusic('b')]);
    expect(audio.status()).toEqual({ music: null, musicVoices: 0, effectVoices: 0, level: 0, decoded: [] });
    expect(audio.blocked).toBe(false);
    expect(onError).not.toHaveBeenCalled();
    expect(globalThis).not.toHaveProperty('Howler');
  });
});

it('has functions that work when they are passed on their own', async () => {
  const { play, stopEffects, status } = (await setUp()).audio;
  play('coin');
  expect(status().effectVoices).toBe(1);
  stopEffects();
  expect(status().effectVoices).toBe(0);
});
