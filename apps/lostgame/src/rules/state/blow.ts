import { HitBox, Position, type WorldReader } from '@lostgame/engine';

/** Whether a blow now covers any of the circle. For things that have no body to be struck. */
export function blowCovers(world: WorldReader, x: number, y: number, radius: number): boolean {
  if (world.rows(HitBox).length === 0) return false;
  return blowBoxes(world).some(
    (box) => Math.abs(box.x - x) <= box.width / 2 + radius && Math.abs(box.y - y) <= box.height / 2 + radius,
  );
}

/** The boxes that blows now strike, each by its centre and size. */
export function blowBoxes(world: WorldReader): { x: number; y: number; width: number; height: number }[] {
  return world.rows(HitBox).map((row) => {
    const { x, y } = world.get(world.entityAt(row), Position);
    const { offsetX, offsetY, width, height } = world.get(world.entityAt(row), HitBox);
    return { x: x + offsetX, y: y + offsetY, width, height };
  });
}
