import { approach } from '@lostgame/engine';
import { Run, totalScore } from '../../rules/state/run';
import { FormationCounted } from '../../rules/things/formation-state';
import { PickupTaken } from '../../rules/things/pickups';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { pickupAnimation } from '../things/pickups';
import { createFlights } from './flights';
import { COUNTERS, RELIC_PITCH, STROKES, TAKINGS, VITALS } from './layout';
import { createMarkers } from './markers';
import { createPips } from './pips';
import { hidesPlay } from './see-through';
import { createStrokes } from './strokes';
import { createTakings } from './takings';
import { createVitals } from './vitals';

/** Seconds: how long the score takes to roll most of the way, and how long a banner stays. */
const SCORE_LAG = 0.15;
const BANNER_SECONDS = 2.8;
/** The panels' opacity while they give way, and how much of it changes in a second. */
const THINNED = { alpha: 0.35, rate: 4 };
const BANNERS = {
  gallery: { passed: 'hud.liftOpen', perfect: 'hud.perfect' },
  room: { passed: 'hud.mayLeave', perfect: 'levels.perfect' },
} as const;

export function hudView(context: ViewContext): void {
  const { view, world, level, art, layers, messages, audio, stage, aimed } = context;
  const flights = createFlights(context);
  const drawVitals = createVitals(context, flights);
  const pips = createPips(context, flights);
  const drawTakings = createTakings(context, flights);
  const drawStrokes = createStrokes(context);
  const drawMarkers = createMarkers(context);
  const panels = [VITALS, pips.panel, STROKES, TAKINGS];
  // A boss's name has a card of its own.
  const hasTitle = context.occasion === 'play' && level.kind !== 'boss';
  let banner = { text: context.levelName, since: hasTitle ? 0 : -Infinity };
  let score = totalScore(world);
  view.on(PickupTaken, (taken) => {
    const { kind, index } = taken;
    const to = { x: COUNTERS[kind].x + index * RELIC_PITCH, y: COUNTERS[kind].y };
    flights.send(kind === 'relic' ? `relic-${index}` : kind, art.actors.frame(pickupAnimation(taken)), taken, to);
  });
  view.on(FormationCounted, (end) => {
    flights.send('pip', art.hud.frame('pip/counted'), end, pips.placeOf(end.counted - 1));
    const perfect = end.counted === level.total;
    if (perfect) audio.play('perfect');
    const words = BANNERS[level.kind === 'gallery' ? 'gallery' : 'room'][perfect ? 'perfect' : 'passed'];
    if (perfect || (end.counted === level.pass && world.resource(Run).phase === 'playing'))
      banner = { text: () => messages.t(words), since: view.elapsed };
  });
  view.system('draw', function drawHud(): void {
    const gap = totalScore(world) - score;
    score += Math.sign(gap) * Math.ceil(Math.abs(gap) * (1 - Math.exp(-view.seconds / SCORE_LAG)));
    const opacity = hidesPlay(world, panels, stage.camera, aimed()?.points) ? THINNED.alpha : 1;
    layers.panels.alpha = approach(layers.panels.alpha, opacity, THINNED.rate * view.seconds);
    drawMarkers();
    drawVitals();
    pips.draw();
    drawStrokes();
    drawTakings(score);
    flights.draw();
    // Rewind may undo what the banner says.
    if (world.rewinding) banner.since = -Infinity;
    const age = view.elapsed - banner.since;
    if (age >= BANNER_SECONDS) return;
    const alpha = Math.min(1, age / 0.2, (BANNER_SECONDS - age) / 0.4);
    const style = { colour: INK.paper, outline: INK.night, scale: 2, align: 'center', alpha } as const;
    layers.hud.text(art.font, banner.text(), SCREEN.width / 2, 58, style);
  });
}
