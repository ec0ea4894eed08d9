import { describe, expect, it } from 'vitest';
import { NO_PROGRESS } from './progress';
import { LEVEL_IDS, LEVELS } from './stages';
import { galleryToTell, pipLight, relicsFound, scenesBefore, scenesOwed, withSeen } from './story';

const RECORD = { counted: 3, score: 1, ticks: 1, relics: [true, false, true], assisted: false };
const on = (path) => LEVEL_IDS.filter((level) => LEVELS[level].path === path);
const passing = (progress, level) => ({ ...progress, levels: { ...progress.levels, [level]: RECORD } });

describe('the story', () => {
  it('tells the opening and both sides of each boss in order, and none again on another path', () => {
    let progress = NO_PROGRESS;
    const told = [];
    for (const level of LEVEL_IDS) {
      const scenes = scenesBefore(progress, level);
      told.push(...scenes);
      progress = withSeen(progress, scenes);
      expect(scenesBefore(progress, level)).toEqual([]);
      progress = passing(progress, level);
    }
    const names = { lantern: 'foreman', frozen: 'wyrm', ember: 'sun' };
    const bosses = on('serene').flatMap((id) => (LEVELS[id].kind === 'boss' ? names[LEVELS[id].theme] : []));
    expect(told).toEqual(['opening', ...bosses.flatMap((boss) => [`${boss}-before`, `${boss}-after`])]);
    expect(scenesOwed(progress)).toEqual([]);
  });

  it('dims Pip with every level of a path', () => {
    const lights = on('bold').map(pipLight);
    expect([lights[0], lights.at(-1)]).toEqual([1, 0]);
    expect(lights.every((light, index) => index === 0 || light < lights[index - 1])).toBe(true);
  });

  it('has remarks for a gallery until any path has passed it', () => {
    expect(galleryToTell(NO_PROGRESS, 'bold-2-1')).toBe(3);
    expect(galleryToTell(passing(NO_PROGRESS, 'serene-2-1'), 'bold-2-1')).toBeUndefined();
  });

  it('counts the relics of every path', () => {
    expect(relicsFound(passing(passing(NO_PROGRESS, 'serene-1-1'), 'bold-1-1'))).toBe(4);
  });
});
