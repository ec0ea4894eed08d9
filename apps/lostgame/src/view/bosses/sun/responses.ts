// The sounds, shakes and debris that answer what the Sun does, and what is done to it.
import { Position, type Sheet } from '@lostgame/engine';
import type { Frame, ParticlePreset } from '@lostgame/engine/render';
import { BossChanged, BossWounded } from '../../../rules/bosses/fight';
import { Gulped, PHASE, SUN_RADIUS } from '../../../rules/bosses/sun/body';
import { ChainFaded, LinkWoken } from '../../../rules/bosses/sun/chain';
import { LatchOpened } from '../../../rules/bosses/sun/latches';
import { RideChanged } from '../../../rules/bosses/sun/ride';
import { OUTER_STARS } from '../../../rules/bosses/sun/stars';
import { StrikeBegan } from '../../../rules/bosses/sun/strikes';
import { Boss, type BossFields, bossOf } from '../../../rules/state/boss';
import type { ViewContext } from '../../context/view-context';
import { INK, RAMPS } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { DEFEAT, ENTRANCE, SWALLOWED } from './moments';

export type SunEffect =
  `sun-${'roar' | 'groan' | 'inhale' | 'gulp' | 'beam' | 'flare' | 'latch' | 'link' | 'ride' | 'dawn'}`;

const DEBRIS = { ...PARTICLES.chips, life: [0.7, 1.4], speed: [90, 300], spread: 6, size: [2, 5] } as const;
const IRON = { ...DEBRIS, colours: [0xdce8f2, 0xa5b6d1, 0x47507a] };
const CINDERS = { ...DEBRIS, areaX: 36, areaY: 36, colours: [0xec3b4b, 0x2c1830, 0x0d0814] };
const INDRAWN = { life: 0.5, speed: 400, spread: 0, size: [2, 4], fade: 'in-out', colours: RAMPS.spark } as const;
/** Semitones of a chain's three links. */
const LINK_NOTES = [0, 4, 7];

function respondToEvents(
  { view, world, effects, layers, stage, audio, messages }: ViewContext,
  shards: ParticlePreset,
): void {
  view.on(Gulped, (at) => {
    effects.sound('sun-gulp', at);
    effects.play('fx/ring', at.x, at.y, { tint: INK.danger });
    layers.effects.emit({ ...PARTICLES.shards, colours: RAMPS.pearl }, at.x, at.y);
  });
  view.on(LatchOpened, (at) => effects.sound('sun-latch', at));
  view.on(StrikeBegan, (at) => {
    effects.sound(at.isBeam ? 'sun-beam' : 'sun-flare', at);
    layers.effects.emit(PARTICLES.chips, at.x, at.y);
    stage.camera.shake(at.isBeam ? 4 : 3, 0.25);
  });
  view.on(LinkWoken, ({ x, y, order }) => {
    audio.play('sun-link', { rate: 2 ** (LINK_NOTES[order - 1] / 12) });
    effects.play('fx/ring-big', x, y, { tint: INK.formation });
    layers.effects.emit(PARTICLES.shards, x, y);
    if (order > 1) effects.pop(messages.t('hud.chain', { times: order }), x, y - 22, INK.formation);
  });
  view.on(ChainFaded, () => audio.play('ui-denied'));
  view.on(RideChanged, ({ state, x, y }) => {
    if (state === 'flying') effects.sound('sun-ride', { x, y });
    if (state === 'awaited') effects.sound('sun-link', { x, y });
    effects.play('fx/ring-big', x, y, { tint: INK.pip });
  });
  view.on(BossWounded, ({ x, y }) => {
    const { phase, wounds } = world.get(bossOf(world), Boss);
    const sun = world.get(bossOf(world), Position);
    effects.sound('sun-groan', sun);
    layers.effects.emit(CINDERS, sun.x, sun.y, { count: 18 });
    if (phase === PHASE.latches) layers.effects.emit(IRON, x, y, { count: 24 });
    if (phase === PHASE.ride && wounds <= OUTER_STARS) effects.pop(`${wounds}/${OUTER_STARS}`, x, y + 44, INK.paper);
  });
  view.on(BossChanged, ({ state, phase }) => {
    const { x, y } = world.get(bossOf(world), Position);
    if (state === 'stagger' || (state === 'fight' && phase === PHASE.ride)) audio.play('sun-roar');
    if (state === 'fight' && phase === PHASE.chain) audio.play('sun-inhale');
    if (state !== 'putt') return;
    stage.camera.shake(7, 0.4);
    layers.effects.emit(CINDERS, x, y, { count: 50 });
    for (let piece = 0; phase === PHASE.latches && piece < 8; piece++) {
      const angle = (piece / 8) * 2 * Math.PI;
      layers.effects.emit(shards, x + Math.cos(angle) * SUN_RADIUS, y + Math.sin(angle) * SUN_RADIUS, { angle });
    }
  });
}

function respondToMoments({ view, world, effects, layers, stage, audio }: ViewContext): void {
  let before: Pick<BossFields, 'state' | 'ticks'> = { state: 'entrance', ticks: 0 };
  view.system('present', function playSetPieces(): void {
    const { state, ticks, phase } = world.get(bossOf(world), Boss);
    const { x, y } = world.get(bossOf(world), Position);
    const reaches = (during: BossFields['state'], tick: number): boolean =>
      state === during && before.state === during && before.ticks < tick && ticks >= tick;
    if (reaches('entrance', ENTRANCE.stirs) || reaches('defeat', DEFEAT.dawns - 66)) audio.play('sun-inhale');
    if (reaches('entrance', ENTRANCE.arrives)) audio.play('sun-latch', { rate: 0.5 });
    if (reaches('entrance', ENTRANCE.roars) || reaches('defeat', DEFEAT.dawns)) {
      const isDawn = state === 'defeat';
      audio.play(isDawn ? 'sun-dawn' : 'sun-roar');
      audio.duck(0.3, 1.6);
      stage.camera.shake(9, 1);
      effects.play('fx/ring-big', x, y, { tint: isDawn ? INK.paper : INK.danger, scale: 3 });
      layers.effects.emit(CINDERS, x, y, { count: isDawn ? 140 : 40 });
      if (isDawn) layers.effects.emit({ ...PARTICLES.nova, speed: [200, 700] }, x, y, { count: 220 });
    }
    before = { state, ticks };
    if (state !== 'fight' || phase !== PHASE.chain || ticks > SWALLOWED) return;
    for (let mote = 0; mote < 4; mote++) {
      const angle = (ticks * 4 + mote) * 2.4;
      const far = INDRAWN.speed * INDRAWN.life + 10;
      layers.effects.emit(INDRAWN, x - Math.cos(angle) * far, y - Math.sin(angle) * far, {
        angle,
        count: 60 * view.seconds,
      });
    }
  });
}

export function respondToSun(context: ViewContext, sheet: Sheet<Frame>): void {
  const animation = sheet.animation('band/shard');
  respondToEvents(context, {
    life: 1.5,
    speed: [160, 260],
    spread: 0.4,
    gravity: 520,
    spin: [-7, 7],
    fade: 'none',
    animation,
  });
  respondToMoments(context);
}
