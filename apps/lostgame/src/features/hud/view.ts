import type { Theatre } from '../../play/theatre';
import { SCREEN } from '../camera/framing';
import { INK } from '../effects/palette';
import { FormationCounted } from '../formations/formation';
import { PickupTaken, RELICS } from '../pickups/rules';
import { pickupAnimation } from '../pickups/view';
import { Run, totalScore } from '../run/rules';
import { createFlights, type Flights } from './flights';
import { COUNTERS, pipPanel, pipPlace, RELIC_PITCH, TAKINGS } from './layout';
import { createMarkers } from './markers';
import { createVitals } from './vitals';

/** Seconds: how long the score takes to roll most of the way, and how long a banner stays. */
const SCORE_LAG = 0.15;
const BANNER_SECONDS = 2.8;

function symbolsOf({ level }: Theatre): readonly string[] {
  return level.rule === 'either' ? ['star', 'edge'] : [level.rule];
}

function drawPips(theatre: Theatre, flights: Flights): void {
  const { world, level, art, layers, view } = theatre;
  const symbols = symbolsOf(theatre);
  const { x, y, width, height } = pipPanel(level.total, symbols.length);
  const run = world.resource(Run);
  const counted = run.counted - flights.pending('pip');
  layers.hud.nineSlice(art.hud.frame('panel'), x, y, width, height, 8);
  symbols.forEach((symbol, index) => {
    layers.hud.draw(art.hud.frame(`symbol/${symbol}`), x + 14 + index * 14, y + Math.floor(height / 2));
  });
  for (let index = 0; index < level.total; index++) {
    const unmet = index >= level.total - run.lost ? 'pip/lost' : index < level.pass ? 'pip/needed' : 'pip/extra';
    const bump = index === counted - 1 ? flights.bump('pip') : 0;
    const place = pipPlace(index, level.total, symbols.length);
    const frame = art.hud.frame(index < counted ? 'pip/counted' : unmet, view.elapsed);
    layers.hud.draw(frame, place.x, place.y, bump > 0 ? { scale: 1 + bump, flash: bump } : undefined);
  }
}

function drawTakings({ world, art, layers, messages }: Theatre, flights: Flights, score: number): void {
  const { hud } = layers;
  const { x, y, width, height } = TAKINGS;
  const { coins, relics } = world.resource(Run);
  hud.nineSlice(art.hud.frame('panel'), x, y, width, height, 8);
  hud.text(art.font, messages.t('hud.score').toLocaleUpperCase(), x + 9, y + 11, { colour: INK.muted });
  hud.text(art.font, String(score).padStart(6, '0'), x + width - 8, y + 6, {
    colour: INK.paper,
    scale: 2,
    align: 'right',
  });
  const bump = flights.bump('coin');
  hud.draw(art.hud.frame('icon/coin'), COUNTERS.coin.x, COUNTERS.coin.y, { scale: 1 + bump * 0.5 });
  const shown = String(Math.max(0, coins - flights.pending('coin')));
  hud.text(art.font, shown, COUNTERS.coin.x + 11, COUNTERS.coin.y - 9 - Math.round(bump * 3), {
    colour: INK.gold,
    scale: 2,
  });
  for (let index = 0; index < RELICS; index++) {
    const found = (relics & (1 << index)) !== 0 && flights.pending(`relic-${index}`) === 0;
    const scale = 1 + flights.bump(`relic-${index}`) * 0.8;
    hud.draw(
      art.hud.frame(found ? 'icon/relic' : 'icon/relic-empty'),
      COUNTERS.relic.x + index * RELIC_PITCH,
      COUNTERS.relic.y,
      { scale },
    );
  }
}

export function hudView(theatre: Theatre): void {
  const { view, world, level, art, layers, messages, audio } = theatre;
  const flights = createFlights(theatre);
  const drawVitals = createVitals(theatre, flights);
  const drawMarkers = createMarkers(theatre);
  let banner = { text: (): string => messages.t(`level.${level.stage}-${level.level}`), since: 0 };
  let score = 0;
  view.on(PickupTaken, (taken) => {
    const { kind, index } = taken;
    const to = { x: COUNTERS[kind].x + index * RELIC_PITCH, y: COUNTERS[kind].y };
    flights.send(kind === 'relic' ? `relic-${index}` : kind, art.actors.frame(pickupAnimation(taken)), taken, to);
  });
  view.on(FormationCounted, (end) => {
    flights.send(
      'pip',
      art.hud.frame('pip/counted'),
      end,
      pipPlace(end.counted - 1, level.total, symbolsOf(theatre).length),
    );
    const perfect = end.counted === level.total;
    if (perfect) audio.play('perfect');
    if (perfect || end.counted === level.pass)
      banner = { text: () => messages.t(perfect ? 'hud.perfect' : 'hud.liftOpen'), since: view.elapsed };
  });
  view.system('draw', function drawHud(): void {
    const gap = totalScore(world) - score;
    score += Math.sign(gap) * Math.ceil(Math.abs(gap) * (1 - Math.exp(-view.seconds / SCORE_LAG)));
    drawMarkers();
    drawVitals();
    drawPips(theatre, flights);
    drawTakings(theatre, flights, score);
    flights.draw();
    // Rewind may undo what the banner says.
    if (world.rewinding) banner.since = -Infinity;
    const age = view.elapsed - banner.since;
    if (age >= BANNER_SECONDS) return;
    const alpha = Math.min(1, age / 0.2, (BANNER_SECONDS - age) / 0.4);
    const style = { colour: INK.gold, outline: INK.night, scale: 2, align: 'center', alpha } as const;
    layers.hud.text(art.font, banner.text(), SCREEN.width / 2, 58, style);
  });
}
