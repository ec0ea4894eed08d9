import { chromiumLaunchOptions } from '@lostgame/chromium';
import { expect, type Page, test } from '@playwright/test';

const RATE = 48_000;
const launchOptions = chromiumLaunchOptions();
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions.args ?? []), '--autoplay-policy=document-user-activation-required'],
  },
});

/** A WAV file of a tone at half of full scale, after `padding` seconds of silence. */
function tone(seconds: number, padding = 0, hertz = 200): Buffer {
  const samples = Int16Array.from({ length: Math.round((padding + seconds) * RATE) }, (_, i) =>
    i < padding * RATE ? 0 : 16_384 * Math.sin((2 * Math.PI * hertz * i) / RATE),
  );
  const text = (letters: string) => Buffer.from(letters).readUInt32LE();
  const size = samples.byteLength;
  const format = [text('fmt '), 16, 0x1_0001, RATE, RATE * 2, 0x10_0002];
  const header = Uint32Array.of(text('RIFF'), 36 + size, text('WAVE'), ...format, text('data'), size);
  return Buffer.concat([Buffer.from(header.buffer), Buffer.from(samples.buffer)]);
}

const FILES: Record<string, Buffer | object> = {
  'short.wav': tone(0.25),
  'long.wav': tone(6),
  'padded.wav': tone(0.3, 0.05),
  'high.wav': tone(1, 0, 4001),
  'inverted.wav': tone(1, 0, -4001),
  'high.json': { files: [{ url: 'high.wav' }], seconds: 1, loop: true },
  'layered.json': {
    files: [{ url: 'high.wav' }],
    seconds: 1,
    loop: true,
    layers: [{ files: [{ url: 'inverted.wav' }] }],
  },
  'damaged.ogg': Buffer.from('not a sound'),
  'loop.json': { files: [{ url: 'short.wav' }], seconds: 0.25, loop: true },
  'once.json': { files: [{ url: 'long.wav' }], seconds: 0.6 },
  'long.json': { files: [{ url: 'long.wav' }], seconds: 6, loop: true },
  'fallback.json': { files: [{ url: 'damaged.ogg' }, { url: 'padded.wav', offset: 0.05 }], seconds: 0.25, loop: true },
  'damaged.json': { files: [{ url: 'damaged.ogg' }], seconds: 1 },
  'effects.json': {
    files: [{ url: 'long.wav' }],
    effects: {
      ...Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`effect-${i}`, { start: 0, seconds: 6 }])),
      blip: { start: 0, seconds: 0.1 },
      hum: { start: 1, seconds: 0.1, loop: true },
    },
  },
};

/** Opens the page. Scripts go through the protocol directly, because `page.evaluate` counts as a gesture. */
async function open(page: Page, { unlocked = true } = {}) {
  await page.route('**/sound/*', (route) => {
    const file = FILES[route.request().url().split('/').at(-1) ?? ''];
    return route.fulfill(file ? { body: Buffer.isBuffer(file) ? file : JSON.stringify(file) } : { status: 404 });
  });
  await page.goto('/audio.html');
  const session = await page.context().newCDPSession(page);
  async function run<Result>(script: (audio: Window['audio']) => Result): Promise<Awaited<Result>> {
    const expression = `(${script})(window.audio)`;
    const reply = await session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception?.description);
    return reply.result.value;
  }
  const state = () =>
    run((audio) => {
      const status = audio.status();
      return { ...status, heard: status.level > 0.05, blocked: audio.blocked, sources: window.liveSources };
    });
  const until = (expected: Partial<Awaited<ReturnType<typeof state>>>) =>
    expect.poll(state, { intervals: [30], timeout: 10_000 }).toMatchObject(expected);
  await run((audio) => audio.ready);
  if (unlocked) {
    await page.keyboard.press('a');
    await until({ blocked: false });
  }
  return { run, until };
}

/** The largest step between samples, and the level, over 0.7 s of the mix. Runs in the page. */
async function listen() {
  const analyser = new AnalyserNode(Howler.ctx, { fftSize: 32_768 });
  Howler.masterGain.connect(analyser);
  const end = Howler.ctx.currentTime + 0.9;
  while (Howler.ctx.currentTime < end) await new Promise((resolve) => setTimeout(resolve, 20));
  const samples = new Float32Array(analyser.fftSize);
  analyser.getFloatTimeDomainData(samples);
  return {
    largestStep: samples.reduce((most, sample, i) => Math.max(most, Math.abs(sample - (samples[i - 1] ?? sample))), 0),
    level: Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length),
  };
}

test('effects asked for while blocked never sound, and the music starts once', async ({ page }) => {
  const { run, until } = await open(page, { unlocked: false });
  await run(async (audio) => {
    await audio.preloadMusic('loop');
    for (let i = 0; i < 50; i++) {
      audio.play(`effect-${i}`);
      audio.playMusic('loop');
    }
  });
  await until({ blocked: true, sources: 0, heard: false });
  await page.mouse.click(10, 10);
  await until({ blocked: false, music: 'loop', heard: true });
  expect(await run((audio) => [audio.status().effectVoices, window.liveSources])).toEqual([0, 1]);
});

test('a piece stopped by the unlocking key never starts', async ({ page }) => {
  const { run, until } = await open(page, { unlocked: false });
  await run(async (audio) => {
    await audio.preloadMusic('long');
    audio.playMusic('long');
    window.addEventListener('keydown', () => audio.stopMusic());
  });
  await page.keyboard.press('a');
  await until({ blocked: false });
  expect((await run(listen)).level).toBe(0);
});

test('sound taken away by the system comes back on each gesture and each return to the page', async ({ page }) => {
  const { run, until } = await open(page);
  await run((audio) => audio.playMusic('loop'));
  for (const comeBack of [
    () => page.keyboard.press('a'),
    () => page.mouse.click(10, 10),
    () => run(() => document.dispatchEvent(new Event('visibilitychange'))),
  ]) {
    await until({ heard: true });
    await run(() => Howler.ctx.suspend());
    await until({ blocked: true, music: null });
    await comeBack();
    await until({ blocked: false, music: 'loop', heard: true, sources: 1 });
  }
});

for (const [track, name] of [
  ['loop', 'a loop has no gap or click'],
  ['fallback', 'a padded fallback file loops between its loop points'],
]) {
  test(name, async ({ page }) => {
    const { run, until } = await open(page);
    await page.evaluate((name) => window.audio.playMusic(name), track);
    await until({ heard: true });
    const { largestStep, level } = await run(listen);
    // The tone itself steps by 0.014 at most, and any silence would lower its level of 0.354.
    expect(largestStep).toBeLessThan(0.03);
    expect(level).toBeCloseTo(0.354, 2);
  });
}

test('a hidden page is silent, and a piece that plays once waits for it', async ({ page }) => {
  const { run, until } = await open(page);
  await run(async (audio) => {
    await audio.preloadMusic('once');
    audio.playMusic('once');
    audio.play('hum');
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await until({ sources: 0 });
  expect((await run(listen)).level).toBe(0);
  const resumed = await run((audio) => {
    Object.defineProperty(document, 'hidden', { value: false });
    document.dispatchEvent(new Event('visibilitychange'));
    return audio.status();
  });
  expect(resumed).toMatchObject({ music: 'once', effectVoices: 1 });
  await until({ music: null, decoded: [], sources: 1, heard: true });
});

test('a loop suspended after a stall of several laps sounds again', async ({ page }) => {
  const { run, until } = await open(page);
  await run((audio) => audio.playMusic('loop'));
  await until({ heard: true });
  await run((audio) => {
    const end = Howler.ctx.currentTime + 0.6;
    while (Howler.ctx.currentTime < end);
    audio.suspend()();
  });
  expect((await run(listen)).level).toBeCloseTo(0.354, 1);
});

test('a flurry of cross-fades leaves one piece, at full level', async ({ page }) => {
  const { run, until } = await open(page);
  await run(async (audio) => {
    for (const track of ['loop', 'long', 'fallback', 'long', 'loop', 'fallback', 'loop']) {
      audio.playMusic(track, { fade: 0.2 });
      audio.duck(0.3, 0.03);
      await new Promise((resolve) => setTimeout(resolve, 70));
    }
  });
  await until({ music: 'loop', musicVoices: 1, sources: 1, decoded: ['loop'] });
  expect((await run(listen)).level).toBeCloseTo(0.354, 1);
  await run((audio) => audio.setVolume('music', 0));
  await until({ music: 'loop', level: 0 });
});

test('effects keep under the cap, end by themselves and stop when told', async ({ page }) => {
  const { run, until } = await open(page);
  await run((audio) => {
    for (let i = 0; i < 50; i++) audio.play(`effect-${i}`, { pan: i / 25 - 1 });
  });
  await until({ effectVoices: 16, sources: 16, heard: true });
  await run((audio) => {
    audio.stopEffects();
    audio.play('blip', { rate: 2 });
  });
  await until({ effectVoices: 0, sources: 0, heard: false });
});

/** Which speakers sound, after a moment for a change to arrive. Runs in the page. */
async function sides() {
  const { ctx, masterGain } = window.Howler;
  const splitter = masterGain.connect(new ChannelSplitterNode(ctx));
  const ears = [0, 1].map((side) => splitter.connect(new AnalyserNode(ctx), side) as AnalyserNode);
  const until = ctx.currentTime + 0.2;
  while (ctx.currentTime < until) await new Promise((resolve) => setTimeout(resolve, 20));
  masterGain.disconnect(splitter);
  return ears.map((ear) => {
    const samples = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(samples);
    return Math.max(...samples) > 0.05;
  });
}

test('an effect sounds from the side it is given, and leaves nothing of that to the next', async ({ page }) => {
  const { run, until } = await open(page);
  await run((audio) => void Reflect.set(window, 'hum', audio.play('hum', { pan: -1 })));
  expect(await run(sides)).toEqual([true, false]);
  await run(() => Reflect.get(window, 'hum').set({ pan: 1 }));
  expect(await run(sides)).toEqual([false, true]);
  await run((audio) => audio.stopEffects());
  await until({ sources: 0 });
  await run((audio) => void audio.play('hum'));
  expect(await run(sides)).toEqual([true, true]);
});

test('missing and damaged files are named, and other sound plays on', async ({ page }) => {
  const { run, until } = await open(page);
  await run(async (audio) => {
    await audio.preloadMusic('missing');
    await audio.preloadMusic('damaged');
    audio.playMusic('loop');
  });
  await until({ heard: true });
  expect(await run(() => window.audioErrors)).toEqual([
    'sound/missing.json: could not be loaded: the server answered 404, so the file is missing',
    'sound/damaged.ogg: Decoding audio data failed.',
  ]);
});

test('with no audio device the player is silent and not blocked', async ({ page }) => {
  await page.addInitScript('window.AudioContext = function () { throw new Error("No device"); }');
  const { run, until } = await open(page, { unlocked: false });
  await run(async (audio) => {
    audio.playMusic('loop');
    audio.play('blip');
    await audio.preloadMusic('long');
  });
  await until({ blocked: false, music: null, effectVoices: 0, level: 0 });
  expect(await run(() => window.audioErrors)).toEqual([]);
});

test('layers are in step to the sample, also after a pause', async ({ page }) => {
  // The layer is the base upside down, so they cancel only if they are in step.
  const { run, until } = await open(page);
  await run((audio) => {
    audio.setMusicLayers(0);
    audio.playMusic('layered');
  });
  await until({ heard: true, sources: 2 });
  await run((audio) => audio.setMusicLayers(1, { fade: 0 }));
  expect((await run(listen)).level).toBeLessThan(0.001);
  await run((audio) => audio.suspend()());
  expect((await run(listen)).level).toBeLessThan(0.001);
  await run((audio) => audio.setMusicLayers(0, { fade: 0 }));
  await until({ heard: true, sources: 2 });
});

test('muffling takes the treble out of the music, and gives it back', async ({ page }) => {
  const { run, until } = await open(page);
  await run((audio) => audio.playMusic('high'));
  await until({ heard: true });
  await run((audio) => audio.muffleMusic(1));
  await until({ heard: false });
  expect((await run(listen)).level).toBeLessThan(0.02);
  await run((audio) => audio.muffleMusic(0));
  await until({ heard: true });
  expect((await run(listen)).level).toBeGreaterThan(0.3);
});
