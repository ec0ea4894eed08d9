import {
  arrange,
  EFFECT_LOUDNESS,
  loudness,
  MUSIC_LOUDNESS,
  peakLoudness,
  renderScore,
  renderSprite,
  SAMPLE_RATE,
  type Score,
} from '@lostgame/pipeline/sound';
import { describe, expect, it } from 'vitest';
import { captureChord, levelTrack, MUSIC_LAYERS, panAt, TRACKS, type Track } from '../src/platform/audio/sounds';
import effectsSource from './effects/effects.sound';

const scoreOf = async (track: Track): Promise<Score> => (await import(`./music/${track}.sound.ts`)).default.score;

const LEVEL_TRACKS = TRACKS.filter((track) => /^(stage|chamber|boss)-/.test(track));

describe.each(TRACKS)('%s', (track) => {
  it('quotes the motif: up a fourth, a tone and a fourth', async () => {
    const lines = [...arrange(await scoreOf(track)).notes.values()];
    const quoted = lines.some((notes) =>
      notes.some(
        (first, at) =>
          [5, 7].every((rise, i) => notes[at + i + 1]?.pitch === first.pitch + rise) &&
          lines
            .flat()
            .some(
              (top) =>
                top.pitch === first.pitch + 12 &&
                Math.abs(top.start - notes[at + 2].start - notes[at + 2].seconds) < 1e-6,
            ),
      ),
    );
    expect(quoted).toBe(true);
  });

  it('never holds two notes a semitone or a minor ninth apart for more than a beat', async () => {
    const score = await scoreOf(track);
    const notes = [...arrange(score).notes].flatMap(([name, line]) => ('drum' in score.parts[name] ? [] : line));
    const held = notes.filter((note) => note.seconds > 61 / score.tempo);
    const clashes = held.filter((low) =>
      held.some((high) => {
        const shared = Math.min(low.start + low.seconds, high.start + high.seconds) - Math.max(low.start, high.start);
        return [1, 13].includes(high.pitch - low.pitch) && shared > 61 / score.tempo;
      }),
    );
    expect(clashes).toEqual([]);
  });
});

it.each(LEVEL_TRACKS)('%s has layers that are heard within a bar or so of any moment', async (track) => {
  const score = await scoreOf(track);
  const { notes, seconds } = arrange(score);
  expect(score.layers).toHaveLength(MUSIC_LAYERS);
  for (const name of score.layers ?? []) {
    const line = notes.get(name) ?? [];
    const rests = line.map((note, at) => (line[at + 1]?.start ?? seconds + line[0].start) - note.start - note.seconds);
    expect(Math.max(...rests), name).toBeLessThan(2);
  }
});

describe('lengths', () => {
  it.each(['title', 'credits', ...LEVEL_TRACKS] as const)('%s loops for 45 s or more', async (track) => {
    const score = await scoreOf(track);
    expect(score.ending).toBe('loop');
    expect(arrange(score).seconds).toBeGreaterThanOrEqual(45);
  });

  it.each([
    ['logo', 7],
    ['studio', 5],
  ] as const)('%s plays once and lasts as long as its screen', async (track, seconds) => {
    const score = await scoreOf(track);
    expect(score.ending).not.toBe('loop');
    expect(arrange(score).seconds).toBeCloseTo(seconds);
  });

  it('game over plays once, at the common loudness, and ends in silence', async () => {
    const { channels } = renderScore(await scoreOf('gameover'));
    expect(loudness(...channels)).toBeCloseTo(MUSIC_LOUDNESS, 0);
    for (const samples of channels) expect(Math.max(...samples.subarray(-100).map(Math.abs))).toBeLessThan(1e-4);
  });
});

describe('effects', () => {
  const { samples, effects } = renderSprite(effectsSource.effects);
  const measured = Object.entries(effects).map(([name, { start, seconds }]) => ({
    name,
    loudness: peakLoudness(
      samples.subarray(Math.round(start * SAMPLE_RATE), Math.round((start + seconds) * SAMPLE_RATE)),
    ),
  }));

  it('reach their levels without the limiter taking more than 2 dB', () => {
    const squashed = measured.filter(
      (effect) => EFFECT_LOUDNESS + effectsSource.effects[effect.name].level - effect.loudness > 2,
    );
    expect(squashed).toEqual([]);
  });

  it('are topped by the richest chord of a capture', () => {
    expect(measured.toSorted((a, b) => b.loudness - a.loudness)[0].name).toBe('star-5');
  });

  it('loop only where the game stops them', () => {
    expect(Object.keys(effects).filter((name) => effects[name].loop)).toEqual(['magnet', 'rewind']);
  });
});

it('sounds each formation of a level a step further up the major scale', () => {
  const roots = { 'star-1': 0, 'star-2': 2, 'star-3': 4, 'star-4': 5, 'star-5': 7 };
  const semitones = Array.from({ length: 17 }, (_, index) => {
    const { effect, rate } = captureChord(index + 1);
    return roots[effect] + Math.round(12 * Math.log2(rate));
  });
  expect(semitones).toEqual([0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24, 26, 26]);
});

it('picks tracks and pans within their ranges', () => {
  const kinds = ['gallery', 'chamber', 'boss'] as const;
  expect(kinds.map((kind) => levelTrack({ kind, theme: 'frozen' }))).toEqual(['stage-2', 'chamber-2', 'boss-2']);
  expect([-5000, 500, 660].map((x) => panAt(x, 500))).toEqual([-0.7, 0, 0.35]);
});
