import { expect, it } from 'vitest';
import { type Direction, neighbour } from './neighbour';

const box = (left: number, top: number, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });
const layout = {
  start: box(200, 0, 210),
  stages: box(200, 50),
  options: box(310, 50),
  credits: box(200, 100),
  back: box(0, 300),
};

function move(from: keyof typeof layout, direction: Direction) {
  const others = Object.entries(layout).filter(([name]) => name !== from);
  const boxes = others.map(([, place]) => place);
  return others[neighbour(layout[from], boxes, direction)]?.[0];
}

it('prefers what lies straight ahead', () => {
  expect(move('stages', 'right')).toBe('options');
  expect(move('stages', 'down')).toBe('credits');
  expect(move('options', 'up')).toBe('start');
});

it('reaches a control in a far corner', () => {
  expect(move('credits', 'down')).toBe('back');
  expect(move('credits', 'left')).toBe('back');
});

it('wraps from the bottom to the top, but stops at the sides', () => {
  expect(move('back', 'down')).toBe('start');
  expect(move('options', 'right')).toBeUndefined();
});

it('stays put in a single row when asked to go up', () => {
  expect(neighbour(box(0, 0), [box(110, 0)], 'up')).toBe(-1);
});
