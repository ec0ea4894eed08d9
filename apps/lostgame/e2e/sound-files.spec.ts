// Measures the built sound files as a browser decodes them.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';

const path = (file: string) => new URL(`../public/assets/sound/${file}`, import.meta.url);
const recordings = () =>
  readdirSync(path(''))
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replace('.json', ''));

type Files = { url: string; offset: number }[];

interface Manifest {
  files: Files;
  seconds?: number;
  loop?: boolean;
  layers?: { files: Files; pan: number; seconds?: number }[];
}

/** Decodes both encodings of a recording, and measures one side of each, with its layers, for the manifest's length. */
async function measure(page: Page, name: string, side: number) {
  const manifest: Manifest = JSON.parse(readFileSync(path(`${name}.json`), 'utf8'));
  const parts = [{ files: manifest.files, pan: undefined, seconds: undefined }, ...(manifest.layers ?? [])].map(
    ({ files, pan, seconds }) => ({
      seconds: seconds ?? manifest.seconds ?? 0,
      gain: pan === undefined ? 1 : Math.cos(((pan + 1 - 2 * side) * Math.PI) / 4),
      files: files.map(({ url, offset }) => ({ offset, bytes: readFileSync(path(url)).toString('base64') })),
    }),
  );
  const measured = await page.evaluate(
    async ({ parts, seconds, side }) => {
      // The usual hardware rate, so that the browser's resampling is measured too.
      const rate = 48_000;
      const decode = async ({ bytes }) => {
        const file = await (await fetch(`data:;base64,${bytes}`)).arrayBuffer();
        return await new OfflineAudioContext(1, 1, rate).decodeAudioData(file);
      };
      let channels = 0;
      let layersFill = true;
      const [ogg, mp3] = await Promise.all(
        [0, 1].map(async (format) => {
          const buffers = await Promise.all(parts.map(({ files }) => decode(files[format])));
          const [sum, ...layers] = buffers.map((buffer, at) =>
            buffer
              .getChannelData(side % buffer.numberOfChannels)
              .subarray(Math.round(parts[at].files[format].offset * rate)),
          );
          channels = buffers[0].numberOfChannels;
          for (const [at, layer] of layers.entries()) {
            const lap = Math.floor(parts[at + 1].seconds * rate + 0.01);
            layersFill &&= layer.length >= lap;
            for (let i = 0; i < sum.length; i++) sum[i] += layer[i % lap] * parts[at + 1].gain;
          }
          return sum;
        }),
      );
      // Resampling can leave half a sample over, which the browser drops.
      const length = seconds === undefined ? ogg.length : Math.floor(seconds * rate + 0.01);
      let peak = 0;
      let power = 0;
      let mismatch = 0;
      for (let i = 0; i < length; i++) {
        peak = Math.max(peak, Math.abs(ogg[i]), Math.abs(mp3[i]));
        power += ogg[i] * ogg[i];
        mismatch += (ogg[i] - mp3[i]) ** 2;
      }
      const seams = [ogg, mp3].map((samples) => {
        const around = [...samples.subarray(length - 320, length), ...samples.subarray(0, 320)];
        const steps = around.slice(1).map((sample, i) => Math.abs(sample - around[i]));
        return steps.splice(319, 1)[0] / Math.max(...steps);
      });
      return {
        channels,
        // A loop may carry as much after its end as its offset puts before its start.
        extraSamples: Math.max(0, ogg.length - length - Math.round(parts[0].files[0].offset * rate)),
        missingSamples: Math.max(0, length - ogg.length),
        layersFill,
        peak,
        decibels: 10 * Math.log10(power / length),
        mismatch: mismatch / power,
        seam: Math.max(...seams),
      };
    },
    { parts, seconds: manifest.seconds, side },
  );
  return { ...measured, loop: manifest.loop };
}

test('every recording decodes whole, unclipped and in step with its fallback; music is even and loops cleanly', async ({
  page,
}) => {
  const levels: number[] = [];
  test.slow();
  for (const [name, side] of recordings().flatMap((name) => [0, 1].map((side) => [name, side] as const))) {
    const { channels, layersFill, extraSamples, missingSamples, peak, decibels, mismatch, seam, loop } = await measure(
      page,
      name,
      side,
    );
    expect.soft(channels, `${name}: channels`).toBe(name.startsWith('effects') ? 1 : 2);
    expect.soft(layersFill, `${name}: layers as long as they say`).toBe(true);
    expect.soft(extraSamples, `${name}: samples beyond the score`).toBe(0);
    expect.soft(missingSamples, `${name}: samples short of the score`).toBe(0);
    expect.soft(peak, `${name}: peak`).toBeLessThan(1);
    expect.soft(mismatch, `${name}: difference between Ogg and MP3`).toBeLessThan(0.1);
    if (loop) expect.soft(seam, `${name}: step at the loop point, against the largest near it`).toBeLessThan(1);
    if (!name.startsWith('effects')) levels.push(decibels);
  }
  expect(levels.length).toBeGreaterThanOrEqual(20);
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3);
});

test('the Ogg files keep to their download budgets', () => {
  const size = (name: string) => statSync(path(`${name}.ogg`)).size;
  expect(size('logo')).toBeLessThan(70_000);
  expect(size('effects')).toBeLessThan(350_000);
  const oggs = readdirSync(path('')).flatMap((file) => (file.endsWith('.ogg') ? [file.replace('.ogg', '')] : []));
  expect(oggs.reduce((sum, name) => sum + size(name), 0)).toBeLessThan(4_000_000);
});
