import { defineComponent, Position, type WorldReader } from '@lostgame/engine';
import { FORMATION } from '../tuning';

/** Pixels above the floor within which a thing weighs on a plate. */
export const PLATE_HEIGHT = 6;

/** Its Position is on the floor. It opens the gates on its channel while it is `on`; `offAt` is a world time. */
export const Plate = defineComponent('Plate', { channel: 0, width: 0, on: false, offAt: 0 });

/** Whether an iron formation here would weigh on the plate in a row. */
export function isIronOnPlate(world: WorldReader, row: number, x: number, y: number): boolean {
  const position = world.columns(Position);
  const above = position.y[row] - y;
  const inLine = Math.abs(position.x[row] - x) <= (world.columns(Plate).width[row] + FORMATION.radius) / 2;
  return inLine && above > 0 && above <= FORMATION.radius + PLATE_HEIGHT;
}
