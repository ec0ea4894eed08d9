import { lerp, NO_ENTITY, Position, runReplay } from '@lostgame/engine';
import { describe, expect, it, vi } from 'vitest';
import { LEVELS } from '../levels';
import { createGame } from './game';
import { isLit, isWon, warmthOf } from './lamp';
import { movesOf } from './moves';
import { Controls, Lamp } from './state';

vi.setConfig({ testTimeout: 60_000 });

/** From one point to another, with a quarter turn on the way or not. */
type Move = readonly [x: number, y: number, toX: number, toY: number, turn?: 'turn'];

const SOLUTIONS: Record<string, readonly Move[]> = {
  'First light': [
    [-40, -90, 70, -153],
    [-130, -90, 70, -213],
    [-210, -88, 70, -271],
  ],
  'Out on a limb': [
    [-125, -68, 62, -72],
    [-275, -82, -15, -102],
    [-345, -90, 155, -109],
    [-410, -88, 165, -167],
  ],
  'Ups and downs': [
    [-300, -82, -155, -143],
    [290, -150, 125, -183],
    [290, -90, 114, -242],
    [390, -88, 103, -298],
  ],
  'The windy gap': [
    [-260, -72, -90, -128, 'turn'],
    [640, -72, 90, -128, 'turn'],
    [228, -68, 0, -201],
    [-610, -90, 0, -239],
    [-700, -90, 0, -299],
    [-150, -88, 0, -357],
  ],
};

/** Plays a level as a mouse would. */
function play(level = LEVELS[0]) {
  const world = createGame(level);
  const inputs: ReturnType<typeof Controls.frame>[] = [];
  function step(pointer?: { x: number; y: number }, ...held: ('grab' | 'turn' | 'undo')[]): void {
    inputs.push(Controls.frame({ pointer, buttons: Controls.pack(...held) }));
    world.step(inputs.at(-1));
  }
  function sweep(x: number, y: number, toX: number, toY: number, ticks: number): void {
    for (let i = 0; i < ticks; i++) step({ x: lerp(x, toX, i / ticks), y: lerp(y, toY, i / ticks) }, 'grab');
  }
  function wait(ticks: number): void {
    for (let i = 0; i < ticks; i++) step();
  }
  /** Lifts a piece over all the others, and lets it down gently. */
  function move([x, y, toX, toY, turn]: Move): void {
    const high = level.ring.y - 90;
    sweep(x, y, x, high, 24);
    if (turn) step({ x, y: high }, 'grab', 'turn');
    sweep(x, high, toX, high, 24 + Math.round(Math.abs(toX - x) / 12));
    sweep(toX, high, toX, toY, 36);
    sweep(toX, toY, toX, toY, 16);
    wait(40);
  }
  function undo(): void {
    step(undefined, 'undo');
    while (world.rewinding) step();
  }
  return { world, inputs, sweep, wait, move, undo };
}

describe.each(LEVELS)('$name', (level) => {
  it('is won in par', () => {
    const { world, move, wait } = play(level);
    SOLUTIONS[level.name].forEach(move);
    wait(300);
    expect([isWon(world), movesOf(world)]).toEqual([true, level.par]);
  });
});

it('does not warm a lamp that is held in the ring', () => {
  const { world, sweep } = play();
  sweep(-210, -88, 70, -268, 40);
  sweep(70, -268, 70, -268, 60);
  expect(world.get(world.first(Lamp), Position).y).toBeCloseTo(-268, -1);
  expect(warmthOf(world)).toBe(0);
});

it('tips the plank into the sea without its counterweight', () => {
  const { world, move, wait } = play(LEVELS[1]);
  const [plank, , crate, lamp] = SOLUTIONS['Out on a limb'];
  [plank, crate, lamp].forEach(move);
  wait(300);
  expect([isLit(world), world.first(Lamp)]).toEqual([false, NO_ENTITY]);
});

it('undoes one move at a time, however long ago, and replays the whole run', () => {
  const { world, inputs, move, wait, undo } = play();
  const [first, second, last] = SOLUTIONS['First light'];
  move(first);
  move([-210, -88, -400, -100]);
  wait(300);
  expect(world.first(Lamp)).toBe(NO_ENTITY);
  undo();
  expect([movesOf(world), Math.round(world.get(world.first(Lamp), Position).x)]).toEqual([1, -210]);
  undo();
  undo();
  expect(movesOf(world)).toBe(0);
  [first, second, last].forEach(move);
  wait(300);
  undo();
  expect([isWon(world), movesOf(world)]).toEqual([true, 3]);

  const again = createGame(LEVELS[0]);
  runReplay(again, { inputs });
  expect(again.hash()).toBe(world.hash());
});
