// Top right: the score, coins and relics.

import { Run } from '../../rules/state/run';
import { RELICS, relicsIn } from '../../rules/things/pickups';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import type { Flights } from './flights';
import { COUNTERS, RELIC_PITCH, TAKINGS } from './layout';

const LABEL = { colour: INK.muted };
const SCORE = { colour: INK.paper, scale: 2, align: 'right' } as const;
const COINS = { colour: INK.gold, scale: 2 };
const RELIC_COUNTERS = Array.from({ length: RELICS }, (_, index) => `relic-${index}`);

export function createTakings(
  { world, level, art, layers, messages }: ViewContext,
  flights: Flights,
): (score: number) => void {
  const hud = layers.panels;
  const { x, y, width, height } = TAKINGS;
  const { coin, relic } = COUNTERS;
  const bumped = { scale: 1 };
  const places = relicsIn(level);
  const label = { language: '', text: '' };
  return (score) => {
    const { coins, relics } = world.resource(Run);
    if (label.language !== messages.language) {
      label.language = messages.language;
      label.text = messages.t('hud.score').toLocaleUpperCase();
    }
    hud.nineSlice(art.hud.frame('panel'), x, y, width, height, 8);
    hud.text(art.font, label.text, x + 9, y + 11, LABEL);
    hud.text(art.font, String(score).padStart(6, '0'), x + width - 8, y + 6, SCORE);
    const bump = flights.bump('coin');
    bumped.scale = 1 + bump * 0.5;
    hud.draw(art.hud.frame('icon/coin'), coin.x, coin.y, bumped);
    const shown = String(Math.max(0, coins - flights.pending('coin')));
    hud.text(art.font, shown, coin.x + 11, coin.y - 9 - Math.round(bump * 3), COINS);
    for (let index = 0; index < places; index++) {
      const found = (relics & (1 << index)) !== 0 && flights.pending(RELIC_COUNTERS[index]) === 0;
      bumped.scale = 1 + flights.bump(RELIC_COUNTERS[index]) * 0.8;
      hud.draw(
        art.hud.frame(found ? 'icon/relic' : 'icon/relic-empty'),
        relic.x + index * RELIC_PITCH,
        relic.y,
        bumped,
      );
    }
  };
}
