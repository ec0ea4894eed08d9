import { Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { yard } from '../../rules/run/yard.fixture';
import { Star } from '../../rules/things/star-state';
import { VITALS } from './layout';
import { hidesPlay } from './see-through';

const { world, hero } = yard([{ kind: 'star', at: [19, 1], ring: 2 }]);
const behindPanel = (entity) => {
  const { x, y } = world.get(entity, Position);
  return { left: x - VITALS.x - 20, top: y - VITALS.y - 20 };
};
const FAR = { left: 9000, top: 9000 };

test('a panel gives way to the hero at any time', () => {
  expect(hidesPlay(world, [VITALS], behindPanel(hero), undefined)).toBe(true);
  expect(hidesPlay(world, [VITALS], FAR, undefined)).toBe(false);
});

test('it gives way to a star only while she aims', () => {
  const corner = behindPanel(world.first(Star));
  expect(hidesPlay(world, [VITALS], corner, [])).toBe(true);
  expect(hidesPlay(world, [VITALS], corner, undefined)).toBe(false);
});

test('it gives way to an aim line that passes behind it', () => {
  expect(hidesPlay(world, [VITALS], FAR, [9300, 9200, 9100, 9030])).toBe(true);
  expect(hidesPlay(world, [VITALS], FAR, [9300, 9200, 9300, 9030])).toBe(false);
});
