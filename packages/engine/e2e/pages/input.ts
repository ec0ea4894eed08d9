// A tiny game on the real page: it counts jumps, pauses to a menu of one button, and saves.

import * as v from 'valibot';
import { createLoop, createScenes, openSaveFile, worldScene } from '../../src/app';
import { createView, createWorld, defineActions } from '../../src/core';
import { createInput, PAD } from '../../src/input';

const Moves = defineActions(['left', 'right', 'jump']);
const input = createInput(Moves, {
  keyboard: { left: ['ArrowLeft'], right: ['ArrowRight'], jump: ['Space'], pause: ['Escape'] },
  pad: { left: [PAD.left], right: [PAD.right], jump: [PAD.south], pause: [PAD.start] },
});
const element = (id: string): HTMLElement => document.getElementById(id) ?? document.body;
input.bindDirections(element('pad'), { left: 'left', right: 'right' });
input.bindButton(element('jump'), 'jump');

const seen = { jumps: 0, held: '' };
const world = createWorld({ seed: 1, plugins: [] });
world.system('think', () => {
  const moves = world.input(Moves);
  if (moves.pressed('jump')) seen.jumps++;
  seen.held = Moves.names.filter(moves.held).join(' ');
});

const scenes = createScenes();
const loop = createLoop(scenes);
scenes.push(() => worldScene({ world, view: createView(world), input }));
input.onPress('pause', () =>
  scenes.push(({ signal }) => {
    element('resume').addEventListener('click', scenes.pop, { signal });
    element('resume').focus();
    return {};
  }),
);
loop.start();

const save = openSaveFile({
  key: 'jumps',
  version: 1,
  initial: [],
  parse: (data) => v.parse(v.array(v.string()), data),
});

const game = { input, loop, save, scenes, seen };
Object.assign(window, { game });

export type Game = typeof game;
