// Pip: his moods, his trail, and the blows that he lands.
import { Ball, Platformer, TICK_SECONDS } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { Aim } from '../../rules/hero/aim-steering';
import { Pogoed } from '../../rules/hero/swing';
import { isSwallowed, Taken } from '../../rules/state/ball-play';
import { LevelCleared } from '../../rules/state/clearing';
import { BallKnocked } from '../../rules/state/flight';
import { Damaged } from '../../rules/state/health';
import { Hero, heroOf } from '../../rules/state/hero';
import { Pip, PipRecalled, PipReturned, pipOf } from '../../rules/state/pip';
import { BallHitEnemy, Banked } from '../../rules/things/flights';
import { FormationCounted, FormationLost } from '../../rules/things/formation-state';
import { StarLit } from '../../rules/things/star-state';
import { AIM } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const TRAIL: ParticlePreset = {
  life: [0.2, 0.45],
  speed: [0, 14],
  areaX: 3,
  areaY: 3,
  size: [1, 3],
  endSize: 0.2,
  colours: RAMPS.pearl,
};
/** A trail from the shop, which is drawn from its own frames. */
const WORN_TRAIL: ParticlePreset = { life: [0.7, 1.1], speed: [2, 12], areaX: 4, areaY: 4, sway: 3, fade: 'none' };
/** Pixels that he travels for each piece of that trail. */
const WORN_TRAIL_GAP = 16;
/** What his colours are multiplied by when he has no light left. He must still stand out from the rock. */
const SPENT = [0x94, 0x94, 0x8e];
/** Seconds for which he is darker after giving a spark. */
const SPARK_SECONDS = 2.5;
/** Seconds for which she must stand idle before he dozes off. */
const DOZE_AFTER = 7;

interface Mood {
  animation: string;
  since: number;
  until: number;
}

/** Returns his last passing mood, which shows in place of what he is doing until it ends. */
function watchMood({ view, world, audio }: ViewContext): Readonly<Mood> {
  const mood: Mood = { animation: 'pip/idle', since: 0, until: 0 };
  const feel = (animation: string, seconds: number): void => {
    Object.assign(mood, { animation, since: view.elapsed, until: view.elapsed + seconds });
  };
  view.on(Banked, ({ entity }) => entity === pipOf(world) && feel('pip/wince', 0.14));
  view.on(Pogoed, ({ ball }) => ball === pipOf(world) && feel('pip/wince', 0.4));
  view.on(Damaged, ({ entity }) => entity === heroOf(world) && feel('pip/wince', 0.6));
  view.on(FormationLost, () => feel('pip/wince', 0.9));
  view.on(BallHitEnemy, ({ banks }) => banks > 0 && feel('pip/cheer', 0.85));
  view.on(FormationCounted, () => feel('pip/cheer', 1.7));
  view.on(LevelCleared, () => {
    feel('pip/cheer', Infinity);
    audio.play('pip-cheer');
  });
  return mood;
}

function respondToFlight({ view, world, effects, layers, stage, audio, messages }: ViewContext): void {
  view.on(BallKnocked, (blow) => {
    if (blow.entity !== pipOf(world)) return;
    effects.sound('pip-shot', blow);
    effects.play('fx/ring', blow.x, blow.y, { tint: INK.pip });
    stage.camera.shake(1.5, 0.1);
  });
  view.on(BallHitEnemy, ({ x, y, banks }) => {
    audio.play('pip-hit', { rate: 2 ** (banks / 6) });
    effects.play('fx/hit', x, y);
    effects.flash(x, y, 90 + 50 * banks, INK.pip, 0.3);
    layers.effects.emit(PARTICLES.sparks, x, y, { count: 8 + 10 * banks });
    stage.camera.shake(2 + 2 * banks, 0.15 + 0.06 * banks);
    if (banks === 0) return;
    effects.play('fx/ring-big', x, y, { tint: INK.pip });
    effects.popResult(messages.t('hud.bank', { count: banks }), x, y - 14, INK.pip);
    audio.play('pip-cheer', { rate: 2 ** ((banks - 1) / 6) });
  });
  view.on(PipRecalled, (at) => effects.sound('pip-recall', at));
  view.on(PipReturned, () => audio.play('pip-home'));
}

/** Returns how bright he is, from 0 to 1. It falls from level to level, and dips as he gives each star its spark. */
function watchLight({ view, pipLight = 1 }: ViewContext): () => number {
  let sparkedAt = -SPARK_SECONDS;
  view.on(StarLit, () => {
    sparkedAt = view.elapsed;
  });
  return () => pipLight * Math.min(1, (view.elapsed - sparkedAt) / SPARK_SECONDS);
}

function tintAt(light: number): number {
  return SPENT.reduce((tint, spent) => (tint << 8) | Math.round(spent + (0xff - spent) * light), 0);
}

export function pipView(context: ViewContext): void {
  const { view, world, art, layers, stage } = context;
  const mood = watchMood(context);
  respondToFlight(context);
  const lightNow = watchLight(context);
  const wornTrail = art.trail && { ...WORN_TRAIL, animation: art.trail };
  const last = { x: view.x(pipOf(world)), y: view.y(pipOf(world)) };
  const style = { flipX: false, alpha: 1, tint: 0xffffff };
  const trail = { count: 0 };
  let busyAt = 0;
  view.system('draw', function drawPip(): void {
    const [entity, hero] = [pipOf(world), heroOf(world)];
    if (isSwallowed(world, entity)) return;
    const { state } = world.get(entity, Pip);
    const { vx, vy } = world.get(entity, Ball);
    const { facing, move, jump } = world.get(hero, Platformer);
    const [x, y] = [view.x(entity), view.y(entity)];
    const speed = Math.hypot(vx, vy);
    if (move !== 0 || jump || state !== 'following' || world.get(hero, Hero).action !== 'free') busyAt = view.elapsed;
    const idle = view.elapsed - busyAt > DOZE_AFTER ? 'pip/doze' : 'pip/idle';
    const doing = {
      following: idle,
      held: 'pip/ready',
      returning: 'pip/fly',
      loose: world.has(entity, Taken) ? 'pip/wince' : speed > 40 ? 'pip/fly' : 'pip/rest',
    };
    const isMoody = view.elapsed < mood.until && state !== 'held';
    const frame = isMoody
      ? art.actors.frame(mood.animation, view.elapsed - mood.since)
      : art.actors.frame(doing[state], view.elapsed);
    if (state === 'held') style.flipX = Math.abs(world.get(hero, Aim).direction - AIM.steps / 2) < AIM.steps / 4;
    else if (state === 'returning') style.flipX = view.x(hero) < x;
    else if (state === 'following') style.flipX = facing < 0;
    else if (vx !== 0) style.flipX = vx < 0;
    const light = lightNow();
    style.tint = tintAt(light);
    for (let echo = speed > 150 ? 3 : 0; echo > 0; echo--) {
      const behind = echo * 0.7 * TICK_SECONDS;
      style.alpha = 0.3 / echo;
      layers.glow.draw(frame, x - vx * behind, y - vy * behind, style);
    }
    // On his way home he passes through rock, so he is drawn faint and in front of it.
    style.alpha = state === 'returning' ? 0.65 : 1;
    (state === 'returning' ? layers.effects : layers.actors).draw(frame, x, y, style);
    trail.count = wornTrail
      ? Math.min(1, Math.hypot(x - last.x, y - last.y) / WORN_TRAIL_GAP)
      : (state === 'returning' ? 50 : speed * 0.2) * view.seconds;
    layers.effects.emit(wornTrail ?? TRAIL, x, y, trail);
    last.x = x;
    last.y = y;
    stage.lights.point(x, y, 28 + 28 * light, INK.pip, 0.2 + 0.3 * light);
  });
}
