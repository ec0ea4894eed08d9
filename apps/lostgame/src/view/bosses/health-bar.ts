// The boss's health, under the pips: a bar for each phase, notched for each wound, which empties from the right.
import { approach } from '@lostgame/engine';
import { Boss, bossOf, PHASES } from '../../rules/state/boss';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

const PANEL = { y: 33, width: 196, height: 20, padding: 7 };
const BAR = { width: 58, pitch: 62, height: 8 };
const COLOURS = { empty: 0x2a1b2e, waiting: 0x7a1f3d, shine: 0xff8078 };
/** Phases a second: how fast the bars fill at the start, and how fast lost health drains. */
const RATE = { fill: 4, drain: 0.6 };

export function healthBarView({ view, world, art, layers: { panels } }: ViewContext): void {
  const left = (SCREEN.width - PANEL.width) / 2;
  const top = PANEL.y + (PANEL.height - BAR.height) / 2;
  let shown = 0;
  view.system('draw', function drawBossHealth(): void {
    const { state, phase, wounds, health } = world.get(bossOf(world), Boss);
    if (state === 'entrance' || state === 'gone') return;
    const remaining = PHASES - phase - wounds / health;
    shown = approach(shown, remaining, (shown < remaining ? RATE.fill : RATE.drain) * view.seconds);
    panels.nineSlice(art.hud.frame('panel'), left, PANEL.y, PANEL.width, PANEL.height, 8);
    for (let bar = 0; bar < PHASES; bar++) {
      const x = left + PANEL.padding + bar * BAR.pitch;
      const widthOf = (amount: number): number => Math.round(BAR.width * Math.max(0, Math.min(1, amount - bar)));
      const isCurrent = bar === PHASES - 1 - phase;
      const full = widthOf(Math.min(shown, remaining));
      panels.rect(x, top, BAR.width, BAR.height, COLOURS.empty);
      panels.rect(x, top, widthOf(shown), BAR.height, INK.paper);
      panels.rect(x, top, full, BAR.height, isCurrent ? INK.danger : COLOURS.waiting);
      if (!isCurrent) continue;
      panels.rect(x, top + 1, full, 2, COLOURS.shine);
      for (let notch = 1; notch < health; notch++)
        panels.rect(x + Math.round((BAR.width * notch) / health), top, 1, BAR.height, INK.night);
    }
  });
}
