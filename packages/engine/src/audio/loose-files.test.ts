import { expect, expectTypeOf, test } from 'vitest';
import type { AudioPlayer } from './audio-player';
import { loadAudio } from './create-audio';
import { type LooseFiles, withLooseFiles } from './loose-files';
import { createCatalogue } from './manifest';

const manifests = createCatalogue('sound', async () => ({ files: [{ url: 'cave.ogg' }], seconds: 9 }));
const catalogue = (files: LooseFiles) => withLooseFiles(manifests, files);

test('only a folder with no loose files needs effects.json', () => {
  const forms = [{ folder: 'sound' }, { folder: 'sound', music: { a: 'a.ogg' } }, { effects: { b: 'b.wav' } }, {}];
  expect(forms.map((files) => catalogue(files).initial)).toEqual([['effects'], [], ['b'], []]);
});

test('relative addresses are in the folder, music loops, and other names go to the manifests', async () => {
  const files = catalogue({ folder: 'sound', music: { title: ['a.ogg', '/b.mp3', 'data:audio/wav;base64,'] } });
  const title = await files.music('title');
  expect(title.files.map(({ url }) => url)).toEqual(['sound/a.ogg', '/b.mp3', 'data:audio/wav;base64,']);
  expect(title.loop).toBe(true);
  expect((await files.music('cave')).seconds).toBe(9);
  await expect(catalogue({ music: {} }).music('toString')).rejects.toThrow('No music is named "toString"');
});

test('with no audio device, loading gives a silent player whose names are typed', async () => {
  const audio = await loadAudio({ effects: { coin: 'coin.wav' }, music: { title: { url: 'title.ogg' } } });
  expectTypeOf(audio).toEqualTypeOf<AudioPlayer<'title', 'coin'>>();
  audio.play('coin');
  expect(audio.status().effectVoices).toBe(0);
});
