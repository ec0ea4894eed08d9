import { describe, expect, it } from 'vitest';
import { SAMPLE_RATE } from './curves';
import { defineEffects, defineTrack } from './define';
import { loudness, peakLoudness } from './loudness';
import { MUSIC_LOUDNESS, mixDown, renderScore } from './mix';
import { noise, sine } from './oscillators';
import { arrange, type Score } from './score';
import { EFFECT_LOUDNESS, renderSprite } from './sprite';

const ringing = (hertz: number) => sine(hertz, 1).strike(0.01);

function score(line: string, changes: Partial<Score> = {}): Score {
  return {
    tempo: 120,
    key: 'C D E F G A B',
    ending: 'loop',
    room: 1,
    parts: { lead: { instrument: ringing, level: 0 } },
    sections: [{ name: 'A', chords: 'C', lines: { lead: line } }],
    ...changes,
  };
}

/** The first Ogg page states the sample rate, and the last the number of samples, with `offset` seconds spare at each end. */
function readOgg(file, offset = 0) {
  const ogg = Buffer.from(file);
  const rate = ogg.readUInt32LE(40);
  return { rate, seconds: (Number(ogg.readBigUInt64LE(ogg.lastIndexOf('OggS') + 6)) - 2 * offset * rate) / rate };
}

describe('a score', () => {
  it('swings second eighths and leaves the beats in place', () => {
    const notes = arrange(score('C4:2 C4 C4:12', { swing: 1 / 3 })).notes.get('lead') ?? [];
    expect(notes.map((note) => note.start.toFixed(3))).toEqual(['0.000', '0.333', '0.500']);
  });

  it('names the place of a note in neither key nor chord', () => {
    expect(() => arrange(score('C4:8 F#4'))).toThrow('section A, lead: bar 1: the note at step 9 is in neither');
  });

  it('names a part that makes no sound', () => {
    expect(() => renderScore(score('r:16'))).toThrow('lead: the sound is silent');
  });

  it('loops at exactly its bars, with the last note ringing on into the start', () => {
    const [samples] = renderScore(score('r:15 A4:1')).channels;
    expect(samples).toHaveLength(2 * SAMPLE_RATE);
    const roundTheSeam = [...samples.subarray(-50), ...samples.subarray(0, 50)];
    const steps = roundTheSeam.slice(1).map((sample, i) => Math.abs(sample - roundTheSeam[i]));
    expect(Math.max(...samples.subarray(0, 100))).toBeGreaterThan(0.05);
    expect(steps[49]).toBeLessThanOrEqual(Math.max(...steps.slice(0, 49)));
  });

  it('comes out equally loud however loud its instrument is', () => {
    for (const gain of [0.01, 20]) {
      const parts = { lead: { instrument: (hertz: number) => ringing(hertz).gain(gain), level: 0 } };
      expect(loudness(...renderScore(score('C4:4 E4 G4 E4', { parts })).channels)).toBeCloseTo(MUSIC_LOUDNESS, 1);
    }
  });

  it('puts a part where it is panned, and gives each ear its own reverb', () => {
    const render = (part) =>
      renderScore(score('C4:4 E4 G4 E4', { parts: { lead: { instrument: ringing, level: 0, ...part } } })).channels;
    const [left, right] = render({ pan: 0.5 });
    expect(loudness(right) - loudness(left)).toBeCloseTo(7.7, 0);
    const wet = render({ reverb: 0.4 });
    expect(loudness(wet[0].map((sample, at) => sample - wet[1][at]))).toBeGreaterThan(MUSIC_LOUDNESS - 15);
  });

  it('records a layer apart, as long as the rest, and adds up to what it would be without layers', async () => {
    const duet = score('', {
      tempo: 133,
      parts: { lead: { instrument: ringing, level: 0 }, second: { instrument: ringing, level: -3, pan: -0.4 } },
      sections: [{ name: 'A', chords: 'C', lines: { lead: 'C4:8 E4', second: 'G4:4 A4 G4 A4' } }],
    });
    const mix = renderScore({ ...duet, layers: ['second'] });
    for (const [side, whole] of renderScore(duet).channels.entries()) {
      expect(loudness(mixDown(mix)[side])).toBeCloseTo(loudness(whole), 1);
    }
    expect(loudness(...mix.channels)).toBeLessThan(MUSIC_LOUDNESS - 0.5);
    const files = await defineTrack({ ...duet, layers: ['second'] }).build('duet');
    expect(readOgg(files['duet-second.ogg']).seconds).toBe(readOgg(files['duet.ogg']).seconds);
    expect(JSON.parse(String(files['duet.json'])).layers).toMatchObject([{ pan: -0.4 }]);
  });

  it('builds the same files every time, with an Ogg of exactly its length', async () => {
    const track = defineTrack(score('C4:4 E4 G4 E4'));
    const files = await track.build('tune');
    expect(await track.build('tune')).toEqual(files);
    expect(Object.keys(files)).toEqual(['tune.ogg', 'tune.mp3', 'tune.json']);
    expect(JSON.parse(String(files['tune.json']))).toMatchObject({ seconds: 2, loop: true });
    expect(readOgg(files['tune.ogg'], JSON.parse(String(files['tune.json'])).files[0].offset).seconds).toBe(2);
  });

  it('lowers the sample rate only of a piece that has no treble', async () => {
    const rateOf = async (instrument) => {
      const files = await defineTrack(score('C4:8 E4', { parts: { lead: { instrument, level: 0 } } })).build('tune');
      return readOgg(files['tune.ogg']).rate;
    };
    expect(await rateOf(ringing)).toBe(SAMPLE_RATE / 2);
    expect(await rateOf(() => noise(0.5).strike())).toBe(SAMPLE_RATE);
  });

  it.each([
    ['G4:16', 1 / 4],
    ['G4:16 | A4:16', 1 / 2],
    ['G4:16 | G4:16 | G4:16 | G4:16!', 1],
  ])('stores the layer %s for %f of the piece', async (second, share) => {
    const duet = score('', {
      tempo: 233,
      parts: { lead: { instrument: ringing, level: 0 }, second: { instrument: ringing, level: -3 } },
      layers: ['second'],
      sections: [{ name: 'A', chords: 'C | C | C | C', lines: { lead: 'C4:16', second } }],
    });
    const files = await defineTrack(duet).build('duet');
    const { seconds, layers } = JSON.parse(String(files['duet.json']));
    expect([layers[0].seconds, readOgg(files['duet-second.ogg'], layers[0].files[0].offset).seconds]).toEqual([
      share * seconds,
      share * seconds,
    ]);
  });
});

describe('a sprite', () => {
  const sources = {
    hit: { level: -6, sound: () => noise(0.3).strike() },
    hum: { level: -12, loop: 0.5, sound: () => sine(111, 0.7) },
  };

  it('holds each effect at its level, with silence between', () => {
    const { samples, effects } = renderSprite(sources);
    const cut = (from: number, to: number) =>
      samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
    const hitEnd = effects.hit.start + effects.hit.seconds;
    expect(peakLoudness(cut(effects.hit.start, hitEnd))).toBeCloseTo(EFFECT_LOUDNESS - 6, 0);
    expect(cut(hitEnd, hitEnd + 0.03).every((sample) => sample === 0)).toBe(true);
  });

  it('closes a loop whose wave does not fit it, and repeats it past both ends', () => {
    const { samples, effects } = renderSprite(sources);
    const start = Math.round(effects.hum.start * SAMPLE_RATE);
    const end = start + SAMPLE_RATE / 2;
    expect(Math.abs(samples[start] - samples[end - 1])).toBeLessThan(0.01);
    expect(samples.subarray(start - 500, start + 500)).toEqual(samples.subarray(end - 500, end + 500));
  });

  it('names an effect that cannot be made', () => {
    const broken = defineEffects({ hum: { level: 0, loop: 1, sound: () => sine(100, 1) } });
    expect(() => broken.build('effects')).toThrow('effect hum: a looping sound must be longer than its loop');
  });
});
