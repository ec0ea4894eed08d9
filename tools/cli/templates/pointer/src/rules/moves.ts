// Each grab is a move. Undo runs time backwards to just before the last one.
import { Draggable, definePlugin, defineResource, Grabbed, type WorldReader } from '@lostgame/engine';
import { isLit } from './lamp';
import { Controls, Lit, Moves } from './state';

/** Ticks between the moments that an undo passes through, and so its speed. */
const EVERY = 5;

/** The number of moves that the undo under way leaves. It must outlast the rewind that it drives. */
const Undo = defineResource('Undo', () => ({ moves: 0 }), { rewind: false });

export const movesOf = (world: WorldReader): number => world.resource(Moves).times.length;

export const moves = definePlugin('moves', [], (world) => {
  world.on(Grabbed, () => world.resource(Moves).times.push(world.time));
  // The count is final once the lamp is lit.
  world.on(Lit, () => world.each([Draggable], (_, piece) => world.remove(piece, Draggable)));
  world.allowRewind({
    ticks: 180,
    every: EVERY,
    // Of older history, only the moment before each move is needed.
    keep: (_, time) => world.resource(Moves).times.some((start) => time < start && start <= time + EVERY),
    when(): boolean {
      const undo = world.resource(Undo);
      const isAsked = world.input(Controls).pressed('undo') && !isLit(world);
      if (!world.rewinding) undo.moves = movesOf(world);
      if (isAsked && undo.moves > 0) undo.moves--;
      return movesOf(world) > undo.moves;
    },
  });
});
