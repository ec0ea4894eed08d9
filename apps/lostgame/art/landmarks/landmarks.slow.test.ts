// Poses name their parts by text, so the compiler cannot see one that is missing.
import { readFileSync } from 'node:fs';
import { readAseprite } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { LANDMARKS } from '../../src/rules/level/landmark';
import { POSES } from '../../src/view/scenery/landmark-poses';

const built = (file: string) => readFileSync(new URL(`../../public/assets/art/${file}`, import.meta.url));

test.each(LANDMARKS)('the pose of %s uses exactly the parts of its atlas, which is under 25 kB', (name) => {
  const [data, image] = [built(`landmark-${name}.json`), built(`landmark-${name}.png`)];
  const used = new Set<string>();
  POSES[name]((tag) => used.add(tag), 0, 0);
  expect(used).toEqual(new Set(readAseprite(data, name).tags.map((tag) => tag.name)));
  expect(data.length + image.length).toBeLessThan(25_000);
});
