import { Ball, BallsCollided, type Entity, NO_ENTITY, Position, TICK_SECONDS } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { captureChord, panAt } from '../../platform/audio/sounds';
import { isSwallowed } from '../../rules/state/ball-play';
import { BallKnocked } from '../../rules/state/flight';
import { Banked } from '../../rules/things/flights';
import {
  Formation,
  FormationCounted,
  type FormationFields,
  FormationLost,
  FormationReformed,
} from '../../rules/things/formation-state';
import { Iron } from '../../rules/things/iron';
import { StarLit } from '../../rules/things/star-state';
import { FORMATION } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const TRAIL: ParticlePreset = {
  life: [0.25, 0.6],
  speed: [0, 18],
  areaX: 5,
  areaY: 5,
  size: [1, 3],
  endSize: 0.2,
  colours: RAMPS.crystal,
};
const GLIMMER: ParticlePreset = {
  life: [0.8, 1.4],
  speed: [4, 10],
  angle: -Math.PI / 2,
  spread: 1,
  areaX: 13,
  areaY: 11,
  size: 1,
  fade: 'in-out',
  colours: [INK.formation],
};
/** px/s. Slower than this it does not spin. */
const SPINNING = 40;
/** Semitones: each bank of a flight sounds a step higher on the pentatonic scale. */
const BANK_NOTES = [0, 2, 4, 7, 9, 12];

function respondToBlows({ view, world, effects, layers, stage, audio, messages }: ViewContext): void {
  view.on(BallKnocked, (blow) => {
    if (blow.by === 'volley') effects.pop(messages.t('hud.volley'), blow.x, blow.y - 22, INK.paper);
    if (!world.has(blow.entity, Formation)) return;
    const gentle = blow.by === 'nudge';
    effects.sound(gentle ? 'nudge' : 'shot', blow);
    layers.effects.emit(PARTICLES.shards, blow.x, blow.y, gentle ? { count: 4 } : undefined);
    if (gentle) return;
    effects.play('fx/ring', blow.x, blow.y, { tint: INK.formation });
    effects.play('fx/hit', blow.x, blow.y);
    effects.flash(blow.x, blow.y, 110, INK.formation, 0.3);
    stage.camera.shake(3, 0.18);
  });
  view.on(Banked, (bounce) => {
    if (bounce.speed < 25) return;
    const isFormation = world.has(bounce.entity, Formation);
    const rate = 2 ** (BANK_NOTES[Math.min(bounce.banks, BANK_NOTES.length) - 1] / 12);
    audio.play('bank', { rate, pan: panAt(bounce.x, stage.camera.x), volume: Math.min(1, bounce.speed / 160) });
    layers.effects.emit(isFormation ? PARTICLES.shards : PARTICLES.sparks, bounce.x, bounce.y, { count: 6 });
    if (bounce.other === NO_ENTITY) layers.effects.emit(PARTICLES.chips, bounce.x, bounce.y, { count: 4 });
    if (bounce.speed > 120)
      effects.play('fx/ring', bounce.x, bounce.y, { tint: isFormation ? INK.formation : INK.pip, alpha: 0.7 });
  });
  view.on(BallsCollided, (meeting) => {
    effects.sound('clack', meeting, Math.min(1, meeting.speed / 160));
    if (meeting.speed > 60) effects.play('fx/hit', meeting.x, meeting.y);
  });
}

function respondToEnds({ view, effects, layers, stage, audio, messages }: ViewContext): void {
  // A star is lit just before its formation is counted, and makes its own, larger flare.
  let lightsStar = false;
  view.on(StarLit, () => {
    lightsStar = true;
  });
  view.on(FormationCounted, ({ x, y, into, points, banks, chain, counted }) => {
    const { effect, rate } = captureChord(counted);
    audio.play(effect, { rate });
    audio.duck(0.4, 1.2);
    effects.play('formation/shatter', x, y, undefined, lightsStar ? layers.props : layers.effects);
    if (!lightsStar) {
      effects.play('fx/ring-big', x, y, { tint: INK[into] });
      effects.flash(x, y, into === 'star' ? 340 : 200, INK[into], 0.9);
      layers.effects.emit(PARTICLES.shards, x, y, { count: 20 });
      layers.effects.emit(into === 'star' ? PARTICLES.nova : PARTICLES.rift, x, y);
      if (into === 'star') effects.play('star/flare', x, y);
      else audio.play('edge-swallow');
      stage.camera.shake(into === 'star' ? 6 : 4, 0.45);
    }
    lightsStar = false;
    const feats = [
      banks > 0 ? messages.t('hud.bank', { count: banks }) : '',
      chain > 1 ? messages.t('hud.chain', { times: chain }) : '',
    ];
    effects.popResult([`+${points}`, ...feats].filter(Boolean).join('  '), x, y, INK.paper);
  });
  view.on(FormationLost, ({ x, y, penalty }) => {
    lightsStar = false;
    audio.play('formation-lost');
    effects.play('formation/shatter', x, y, { tint: INK.muted });
    effects.play('fx/ring-big', x, y, { tint: INK.hurt });
    effects.popResult(`${messages.t('hud.lost')}${penalty > 0 ? ` -${penalty}` : ''}`, x, y, INK.hurt);
    stage.camera.shake(3, 0.3);
  });
  view.on(FormationReformed, (at) => effects.sound('re-form', at));
}

function drawFormation(context: ViewContext, entity: Entity, { state, ticks, homeX }: Readonly<FormationFields>): void {
  const { view, world, art, layers, stage } = context;
  const x = view.x(entity);
  const y = view.y(entity);
  if (!stage.camera.sees(x, y, 90) || isSwallowed(world, entity)) return;
  const { vx, vy } = world.get(entity, Ball);
  const speed = Math.hypot(vx, vy);
  // Its home gives each its own place in the shimmer, so that they do not pulse as one.
  const seconds = view.elapsed + homeX * 0.013;
  stage.lights.point(x, y, 80, INK.formation, 0.75);
  layers.glow.draw(art.props.frame('haze'), x, y, { tint: INK.formation, alpha: 0.3 });
  if (state === 'reforming') {
    const share = ticks / FORMATION.reformTicks;
    const growth = art.actors.animation('formation/reform');
    layers.actors.draw(growth.at(share * growth.seconds), x, y);
  } else if (speed > SPINNING) {
    for (let echo = 3; echo > 0; echo--) {
      const behind = echo * 1.5 * TICK_SECONDS;
      layers.glow.draw(art.actors.frame('formation/spin', seconds), x - vx * behind, y - vy * behind, {
        alpha: 0.3 / echo,
      });
    }
    layers.actors.draw(art.actors.frame('formation/spin', seconds), x, y, { flipX: vx < 0 });
    layers.effects.emit(TRAIL, x, y, { count: speed * 0.25 * view.seconds });
  } else {
    layers.actors.draw(art.actors.frame('formation/idle', seconds), x, y, { alpha: state === 'homing' ? 0.5 : 1 });
    layers.effects.emit(state === 'homing' ? TRAIL : GLIMMER, x, y, {
      count: (state === 'homing' ? 30 : 4) * view.seconds,
    });
  }
}

export function formationsView(context: ViewContext): void {
  respondToBlows(context);
  respondToEnds(context);
  context.view.system('draw', function drawFormations(): void {
    context.world.each([Formation, Position], (formation, _position, entity) => {
      const { state } = formation;
      if (state !== 'reforming' && context.world.has(entity, Iron)) return;
      if (state === 'loose' || state === 'homing' || state === 'reforming') drawFormation(context, entity, formation);
    });
  });
}
