import { Body, Dashed, Jumped, Landed, Platformer, TICK_SECONDS } from '@lostgame/engine';
import { HeroReturned } from '../../rules/hero/movement';
import { poseOf } from '../../rules/hero/pose';
import { Swing } from '../../rules/hero/swing';
import { Damaged, Health, Status } from '../../rules/state/health';
import { Hero, heroOf, isPresent } from '../../rules/state/hero';
import { HERO } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { prefixed } from '../effects/names';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';
import { watchEmotion } from './emotion';
import { watchFinds } from './flourish';

/** Seconds between footsteps, and in which a squash springs back. */
const STRIDE = 0.24;
const SQUASH_LAG = 0.07;
/** px/s. A faster landing shakes the ground. */
const HEAVY_LANDING = 370;
/** Pulses a second while invincible: under the three a second that can trouble the eye. */
const PULSE_RATE = 2.5;
const CHILL_TINT = 0xa8c8ff;
const NO_TINT = 0xffffff;
const heroTag = prefixed('hero/');
const slashTag = prefixed('slash/');
const bubbleTag = prefixed('bubble/');

/** Returns how squashed she is: positive is flattened, negative stretched. */
function respondToMoves({ view, world, effects, layers, stage, audio }: ViewContext): () => number {
  let squash = 0;
  let untilStep = 0;
  audio.play('spawn');
  view.on(Jumped, (jump) => {
    squash = -0.22;
    effects.sound(jump.wall ? 'wall-jump' : 'jump', jump);
    effects.play('fx/dust-jump', jump.x, jump.y);
  });
  view.on(Landed, (landing) => {
    if (landing.entity !== heroOf(world) || landing.speed < 60) return;
    squash = Math.min(0.3, landing.speed / 1300);
    effects.sound('land', landing, Math.min(1, landing.speed / 300));
    effects.play('fx/dust-land', landing.x, landing.y);
    if (landing.speed > HEAVY_LANDING) stage.camera.shake(1.5, 0.12);
  });
  view.on(Dashed, (dash) => {
    squash = 0.2;
    effects.sound('dash', dash);
    effects.play('fx/ring', dash.x, dash.y, { alpha: 0.6 });
  });
  view.on(Damaged, (hurt) => {
    if (hurt.entity !== heroOf(world)) return;
    effects.sound(hurt.fatal ? 'death' : 'hurt', hurt);
    if (hurt.cause === 'enemy') effects.sound('enemy-hit', hurt);
    if (hurt.cause === 'star') effects.sound('star-burn', hurt);
    effects.play('fx/hit', hurt.x, hurt.y, { tint: INK.hurt });
    stage.camera.shake(hurt.fatal ? 7 : 4, 0.3);
    if (hurt.fatal) audio.duck(0.2, 2);
  });
  view.on(HeroReturned, ({ x, y }) => {
    audio.play('spawn');
    layers.effects.emit(PARTICLES.rising, x, y);
  });
  view.system('present', function stride(): void {
    squash *= Math.exp(-view.seconds / SQUASH_LAG);
    const hero = heroOf(world);
    const control = world.get(hero, Platformer);
    const running = poseOf(world).animation === 'run';
    untilStep = running || control.wallSliding ? untilStep - view.seconds : STRIDE / 3;
    if (untilStep > 0) return;
    untilStep = STRIDE;
    const feet = { x: view.x(hero) - control.facing * 4, y: view.y(hero) + HERO.height / 2 };
    effects.sound('step', feet);
    effects.play('fx/dust-run', feet.x, feet.y, { flipX: control.facing < 0 });
  });
  return () => squash;
}

export function heroView(context: ViewContext): void {
  const { view, world, art, layers, stage, comfort, effects } = context;
  const squashNow = respondToMoves(context);
  const emotion = watchEmotion(view);
  const withFlourish = watchFinds(view);
  const sinking = { flipX: false, scale: 1, rotation: 0, tint: INK.edge };
  const trailing = { flipX: false, alpha: 1, flash: 1, tint: INK.mana };
  const slashing = { flipX: false };
  const standing = { flipX: false, flash: 0, tint: NO_TINT, scaleX: 1, scaleY: 1 };
  view.system('draw', function drawHero(): void {
    const entity = heroOf(world);
    const hero = world.get(entity, Hero);
    // The boss that makes a ball of her draws it.
    if (hero.action === 'ball') return;
    const body = world.get(entity, Body);
    const control = world.get(entity, Platformer);
    const { animation, ticks } = withFlourish(poseOf(world));
    const seconds = ticks * TICK_SECONDS;
    const x = view.x(entity);
    const y = view.y(entity) + HERO.height / 2 + body.footGap;
    const facing = hero.action === 'swing' ? world.get(entity, Swing).facing : control.facing;
    const flipX = facing < 0;
    sinking.flipX = trailing.flipX = slashing.flipX = standing.flipX = flipX;
    const frame = (art.helmet ?? art.actors).frame(heroTag(animation), seconds);
    if (hero.action === 'fallen' || (hero.action === 'dying' && control.gravityScale === 0)) {
      sinking.scale = Math.max(0, 1 - ticks / 22);
      sinking.rotation = ticks * 0.2;
      layers.actors.draw(frame, x, y + ticks, sinking);
    } else {
      const shielded = world.get(entity, Health).invincibleTicks > 0 && isPresent(hero);
      const pulse = comfort().reducedMotion ? 0.5 : 0.5 + 0.5 * Math.sin(view.elapsed * PULSE_RATE * 2 * Math.PI);
      const struck = hero.action === 'hurt' && ticks < 3;
      const { burning, chilled, stunned } = world.get(entity, Status);
      const afflicted = burning + chilled + stunned > 0;
      standing.flash = struck ? 1 : shielded && !afflicted ? 0.3 * pulse : 0;
      // The chilled pose is drawn blue already.
      standing.tint = chilled > 0 && animation !== 'chilled' ? CHILL_TINT : NO_TINT;
      const squash = Math.abs(squashNow()) < 0.04 ? 0 : squashNow();
      standing.scaleX = 1 + squash;
      standing.scaleY = 1 - squash;
      for (let echo = control.dashTicks > 0 ? 3 : 0; echo > 0; echo--) {
        trailing.alpha = 0.45 / echo;
        layers.actors.draw(frame, x - facing * echo * 9, y, trailing);
      }
      if (art.actors.has(slashTag(animation)))
        layers.actors.draw(art.actors.frame(slashTag(animation), seconds), x, y, slashing);
      layers.actors.draw(frame, x, y, standing);
      // Flames, frost and stars would hide the shield, so beside them it is wider and drawn on top.
      const shield = afflicted ? 'hero/invincible-wide' : 'hero/invincible';
      if (shielded) layers.labels.draw(art.actors.frame(shield, view.elapsed), x, y);
      stage.lights.point(x, y - 14, 84, INK.lamp, 0.5);
      stage.lights.cone(x + facing * 4, y - 22, 150, flipX ? Math.PI - 0.12 : 0.12, INK.lamp, 0.6);
    }
    const felt = emotion();
    if (felt) layers.labels.draw(art.actors.frame(bubbleTag(felt.sign), felt.age), x - facing * 12, y - 30);
  });
  view.on(HeroReturned, ({ x, y }) => effects.play('fx/ring', x, y));
}
