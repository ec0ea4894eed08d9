import { Position, type Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { Rock } from '../../../rules/bosses/foreman/rocks';
import type { ViewContext } from '../../context/view-context';
import { PARTICLES } from '../../effects/presets';

const GRIT = { ...PARTICLES.chips, speed: [0, 20], areaX: 10, size: [1, 2] } as const;

export function rocksView({ view, world, layers }: ViewContext, sheet: Sheet<Frame>): void {
  const { frames } = sheet.animation('rock');
  view.system('draw', function drawRocks(): void {
    world.each([Rock, Position], ({ top, ticks }, { x, y }, entity) => {
      // Until it falls it hangs from the roof, working loose.
      const isHanging = y === top;
      if (isHanging) layers.effects.emit(GRIT, x, top + 10, { count: 24 * view.seconds });
      layers.actors.draw(frames[x % frames.length], x + (isHanging ? (ticks >> 1) % 2 : 0), view.y(entity));
    });
  });
}
