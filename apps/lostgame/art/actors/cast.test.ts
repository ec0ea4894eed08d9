import type { Raster } from '@lostgame/pipeline/art';
import { describe, expect, test } from 'vitest';
import { ENEMIES as ENEMY_KINDS } from '../../src/rules/enemies/list';
import { emberCast, frozenCast, mainCast } from './cast';

const cast = { ...mainCast(), ...frozenCast(), ...emberCast() };
const ENEMIES = ENEMY_KINDS.map(({ name }) => name);
const characterTags = Object.keys(cast).filter((tag) => ['hero', ...ENEMIES].includes(tag.split('/')[0]));

/** What a frame shows, wherever it lies on its canvas. */
function content(frame: Raster) {
  const { x, y, width, height } = frame.bounds() ?? { x: 0, y: 0, width: 1, height: 1 };
  return `${width}:${Buffer.from(frame.crop(x, y, width, height).data).toString('base64')}`;
}

function ticks(tag: string, frameCount = cast[tag].frames.length) {
  const durations = cast[tag].durations as number[];
  return Math.round(durations.slice(0, frameCount).reduce((sum, ms) => sum + ms, 0) * 0.06);
}

describe('the cast', () => {
  test('no state reuses a frame of another', () => {
    const owners = new Map<string, string>();
    const reused: string[] = [];
    for (const tag of characterTags) {
      for (const picture of new Set(cast[tag].frames.map(content))) {
        if (owners.has(picture)) reused.push(`${tag} repeats ${owners.get(picture)}`);
        owners.set(picture, tag);
      }
    }
    expect(reused).toEqual([]);
  });

  test('every state of every character moves', () => {
    expect(characterTags.filter((tag) => new Set(cast[tag].frames.map(content)).size < 2)).toEqual([]);
  });

  test('nothing is cut off by the edge of its canvas', () => {
    const clipped = Object.keys(cast).filter((tag) => {
      if (tag.startsWith('particle/')) return false;
      return cast[tag].frames.some((frame) => {
        const box = frame.bounds();
        return (
          box &&
          (box.x === 0 || box.y === 0 || box.x + box.width === frame.width || box.y + box.height === frame.height)
        );
      });
    });
    expect(clipped).toEqual([]);
  });

  test.each(ENEMIES)('the %s has every state and is big enough to see', (enemy) => {
    const states = 'idle walk jump fall notice telegraph attack hurt dying burning chilled stunned'.split(' ');
    expect(characterTags).toEqual(expect.arrayContaining(states.map((state) => `${enemy}/${state}`)));
    const box = cast[`${enemy}/idle`].frames[0].bounds();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(20);
  });

  test.each([
    ['crawler', 'watch play release'],
    ['hopper', 'watch play carry release'],
    ['charger', 'watch play release'],
    ['bat', 'watch play carry'],
    ['spitter', 'watch play'],
    ['lobber', 'watch play'],
  ])('the %s plays the ball with %s', (enemy, states) => {
    expect(characterTags).toEqual(expect.arrayContaining(states.split(' ').map((state) => `${enemy}/${state}`)));
  });

  test.each([
    ['attack-1', 16, 4],
    ['attack-2', 16, 4],
    ['attack-3', 24, 7],
    ['air-side', 18, 3],
    ['air-up', 18, 3],
    ['air-down', 18, 3],
  ])('%s lasts %i ticks, and its arc appears on tick %i', (swing, length, blow) => {
    expect(ticks(`hero/${swing}`)).toBe(length);
    const firstVisible = cast[`slash/${swing}`].frames.findIndex((frame) => frame.bounds());
    expect(ticks(`slash/${swing}`, firstVisible)).toBe(blow);
  });
});
