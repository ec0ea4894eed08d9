// The things to build with, and how they sit in the hand.
import {
  Draggable,
  Dragged,
  definePlugin,
  dragging,
  Grabbed,
  NO_ENTITY,
  Position,
  polygonShape,
  RigidBody,
  Sprite,
  type World,
} from '@lostgame/engine';
import { DENSITY, HANDLING } from '../tuning';
import { Controls, Lamp, Piece, Turned } from './state';

const QUARTER_TURN = Math.PI / 2;
const STONE = polygonShape([
  [-24, -22],
  [24, -22],
  [34, 0],
  [24, 22],
  [-24, 22],
  [-34, 0],
]);

/** Each kind's `RigidBody`. Its picture is the frame of the same name. */
const PIECES = {
  crate: () => ({ width: 60, height: 60, density: DENSITY.wood }),
  plank: () => ({ width: 220, height: 16, density: DENSITY.wood }),
  post: () => ({ width: 130, height: 24, density: DENSITY.wood }),
  stone: () => ({ ...STONE, density: DENSITY.stone }),
  buoy: () => ({
    shape: 'circle' as const,
    radius: 20,
    width: 40,
    height: 40,
    density: DENSITY.buoy,
    restitution: 0.6,
  }),
  lamp: () => ({ width: 36, height: 56, density: DENSITY.lamp }),
};

export type Kind = keyof typeof PIECES;

/** Stands a piece on whatever has its top at `foot`. */
export function spawnPiece(world: World, kind: Kind, x: number, foot: number): void {
  const body = PIECES[kind]();
  const piece = world.spawn(
    Piece({ kind }),
    Position({ x, y: foot - body.height / 2 }),
    RigidBody({ friction: HANDLING.friction, ...body }),
    Draggable({ steady: kind !== 'buoy', strength: HANDLING.strength }),
    Sprite({ animation: kind }),
  );
  if (kind === 'lamp') world.add(piece, Lamp());
}

/** A piece squares itself up as it is lifted, and turns by quarters. The lamp comes upright and stays so. */
export const handling = definePlugin('handling', [dragging(Controls, 'grab')], (world) => {
  world.on(Grabbed, ({ entity }) => {
    const hold = world.get(entity, Dragged);
    const step = world.has(entity, Lamp) ? 4 * QUARTER_TURN : QUARTER_TURN;
    hold.angle = Math.round(hold.angle / step) * step;
  });
  world.system('think', function turn(): void {
    const held = world.first(Dragged);
    if (held === NO_ENTITY || world.has(held, Lamp) || !world.input(Controls).pressed('turn')) return;
    world.get(held, Dragged).angle += QUARTER_TURN;
    world.emit(Turned, undefined);
  });
});
