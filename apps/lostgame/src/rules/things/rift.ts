// A pair of rifts. A ball that touches one leaves the other as fast as it came, the way that one points.
import { defineComponent, hypot, Portal, Position, Terrain } from '@lostgame/engine';
import { number } from '../level/properties';
import { FORMATION, TILE } from '../tuning';
import { defineThing } from './thing';

/** As many as can be told apart by colour and rune. */
const MAX_PAIRS = 12;
const RADIUS = 8;
/** Tiles between the two, so that a ball does not leave one inside the other. */
const MIN_APART = 3;

/** `pair` counts the level's pairs from 0. */
export const Rift = defineComponent('Rift', { pair: 0 });

export const rift = defineThing({
  kind: 'rift',
  icon: 'rift-mouth/idle',
  keepClear: 'all',
  /** The far rift is `dx` and `dy` tiles away. The angles are the ways out, in degrees clockwise from the right. */
  properties: {
    dx: number(8, -1000, 1000),
    dy: number(0, -250, 250),
    angle: number(180, -360, 360, 15),
    farAngle: number(0, -360, 360, 15),
  },
  spawn(world, at, { dx, dy, angle, farAngle }) {
    const terrain = world.resource(Terrain);
    const pair = world.rows(Rift).length / 2;
    if (pair >= MAX_PAIRS) throw new Error(`a level has at most ${MAX_PAIRS} pairs of rifts`);
    if (hypot(dx, dy) < MIN_APART) throw new Error(`its two ends must be at least ${MIN_APART} tiles apart`);
    const ends = [
      { name: 'it', x: at.x, y: at.y, degrees: angle },
      { name: 'its far end', x: at.x + dx * TILE, y: at.y + dy * TILE, degrees: farAngle },
    ];
    const [near, far] = ends.map(({ name, x, y, degrees }) => {
      const size = 2 * FORMATION.radius;
      if (!terrain.contains(terrain.cellAt(x, y))) throw new Error(`${name} lies outside the terrain`);
      if (terrain.overlapsSolid(x, y, size, size)) throw new Error(`${name} overlaps rock`);
      const portal = Portal({ radius: RADIUS, angle: (degrees * Math.PI) / 180 });
      return world.spawn(Position({ x, y }), portal, Rift({ pair }));
    });
    world.get(near, Portal).exit = far;
    world.get(far, Portal).exit = near;
  },
});
