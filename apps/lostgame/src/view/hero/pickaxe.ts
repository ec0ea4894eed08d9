// Swings and their sparks, and the aim line.
import { hypot, NO_ENTITY, Position } from '@lostgame/engine';
import type { Layer } from '@lostgame/engine/render';
import { Aim, AimStarted, formationInReach } from '../../rules/hero/aim';
import { BlowLanded, Bounced, Swung } from '../../rules/hero/swing';
import { Blocked } from '../../rules/state/health';
import { Hero, heroOf } from '../../rules/state/hero';
import { counts, type ShotTrace } from '../../rules/things/destination';
import { FORMATION } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { pixel } from '../effects/pixel';
import { PARTICLES } from '../effects/presets';

/** Pixels between dots, and px/s at which they march. */
const DOT_GAP = 11;
const MARCH = 26;
/** Steps of aim between two clicks. */
const CLICK_STEPS = 10;

function colourOf({ world }: ViewContext, { into }: ShotTrace): number {
  if (!into) return INK.paper;
  return counts(world, into) ? INK[into] : INK.hurt;
}

/** A white heart, a coloured rim and a dark outline, so that it reads on sky and rock alike. */
function drawDot(layer: Layer, x: number, y: number, colour: number): void {
  layer.rect(x - 3, y - 2, 6, 4, INK.night);
  layer.rect(x - 2, y - 3, 4, 6, INK.night);
  layer.rect(x - 2, y - 2, 4, 4, colour);
  layer.rect(x - 1, y - 1, 2, 2, 0xffffff);
}

function drawPath(context: ViewContext, trace: ShotTrace, fromX: number, fromY: number): void {
  const { art, layers, view, world, comfort } = context;
  const tint = colourOf(context, trace);
  let x = fromX;
  let y = fromY;
  let untilDot = FORMATION.radius + 4 + (comfort().reducedMotion ? 0 : (view.elapsed * MARCH) % DOT_GAP);
  for (let i = 0; i < trace.points.length; i += 2) {
    const dx = trace.points[i] - x;
    const dy = trace.points[i + 1] - y;
    const length = hypot(dx, dy);
    for (; untilDot < length; untilDot += DOT_GAP) {
      const share = untilDot / length;
      drawDot(layers.labels, pixel(x + dx * share), pixel(y + dy * share), tint);
    }
    untilDot -= length;
    x += dx;
    y += dy;
  }
  const mark = art.actors.frame('fx/aim-bounce', view.elapsed);
  for (const bounce of trace.bounces) layers.labels.draw(mark, bounce.x, bounce.y, { tint });
  if (!trace.into) layers.labels.draw(art.actors.frame('formation/idle'), x, y, { alpha: 0.35 });
  else if (counts(world, trace.into)) drawBrackets(context, x, y);
  else layers.labels.draw(art.hud.frame('pip/lost'), x, y, { scale: 2 });
}

/** Four corners, round the formation that a held attack would aim or the place where a shot will count. */
function drawBrackets({ layers, view }: ViewContext, x: number, y: number): void {
  const reach = Math.round(17 + Math.sin(view.elapsed * 6));
  for (let side = -1; side <= 1; side += 2) {
    for (let end = -1; end <= 1; end += 2) {
      const cornerX = pixel(x + side * reach);
      const cornerY = pixel(y + end * reach);
      for (let grow = 1; grow >= 0; grow--) {
        const colour = grow > 0 ? INK.night : INK.paper;
        layers.labels.rect(cornerX - (side > 0 ? 5 : 1) - grow, cornerY - 1 - grow, 6 + 2 * grow, 2 + 2 * grow, colour);
        layers.labels.rect(cornerX - 1 - grow, cornerY - (end > 0 ? 5 : 1) - grow, 2 + 2 * grow, 6 + 2 * grow, colour);
      }
    }
  }
}

export function pickaxeView(context: ViewContext): void {
  const { view, world, effects, layers, stage, audio } = context;
  view.on(Swung, (swing) =>
    effects.sound(swing.name === 'attack-3' ? 'swing-3' : swing.name === 'attack-2' ? 'swing-2' : 'swing-1', swing),
  );
  view.on(BlowLanded, (blow) => {
    effects.sound(blow.on === 'prop' ? 'crate-knock' : 'swing-hit', blow);
    effects.play('fx/hit', blow.x, blow.y);
    layers.effects.emit(blow.on === 'prop' ? PARTICLES.chips : PARTICLES.sparks, blow.x, blow.y);
    stage.camera.shake(2, 0.14);
  });
  view.on(Bounced, (at) => {
    effects.sound('down-bounce', at);
    effects.play('fx/ring', at.x, at.y);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(Blocked, (at) => {
    effects.sound('shield-clang', at);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(AimStarted, () => audio.play('aim-start'));

  let lastClick = Number.NaN;
  view.system('draw', function drawAim(): void {
    const hero = heroOf(world);
    const trace = context.aimed();
    const aim = world.get(hero, Aim);
    const click = trace ? Math.floor(aim.direction / CLICK_STEPS) : Number.NaN;
    if (Math.abs(click - lastClick) > 0) audio.play('aim-tick', { rate: trace?.into ? 1.5 : 1 });
    lastClick = click;
    if (trace) {
      const { x, y } = world.get(aim.target, Position);
      drawPath(context, trace, x, y);
      return;
    }
    const { action } = world.get(hero, Hero);
    const near = action === 'free' || action === 'ready' ? formationInReach(world, hero) : NO_ENTITY;
    if (near !== NO_ENTITY) drawBrackets(context, view.x(near), view.y(near));
  });
}
