import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Says that this is a replay, and how far it has come between two ticks. */
export function watchingView({ view, world, art, layers, messages }: ViewContext, until: number, from = 0): void {
  view.system('draw', function drawProgress(): void {
    const style = { colour: INK.paper, outline: INK.night, scale: 2 };
    layers.hud.text(art.font, messages.t('hud.replay'), 8, SCREEN.height - 26, style);
    layers.hud.rect(0, SCREEN.height - 3, SCREEN.width, 3, INK.night);
    layers.hud.rect(0, SCREEN.height - 2, (SCREEN.width * (world.tick - from)) / (until - from), 2, INK.paper);
  });
}
