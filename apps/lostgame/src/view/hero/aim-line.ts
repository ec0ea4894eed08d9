// What is drawn while she aims: the line, where it ends, the power, and the trail of the last miss.
import { Ball, type Entity, NO_ENTITY, Position } from '@lostgame/engine';
import { AimStarted, ballInReach } from '../../rules/hero/aim';
import { Aim, type AimFields, POINTER_RINGS } from '../../rules/hero/aim-steering';
import { BallKnocked } from '../../rules/state/flight';
import { Hero, heroOf } from '../../rules/state/hero';
import { Pip } from '../../rules/state/pip';
import { counts } from '../../rules/things/destination';
import { Formation, FormationCounted } from '../../rules/things/formation-state';
import { Iron } from '../../rules/things/iron';
import { LONGEST_STEP } from '../../rules/things/thing';
import { POWERS } from '../../rules/tuning';
import type { AimedPath } from '../context/aimed-path';
import type { ViewContext } from '../context/view-context';
import { alongPath, drawDot } from '../effects/dots';
import { INK } from '../effects/palette';
import { pixel } from '../effects/pixel';

/** Pixels between dots, and px/s at which they march for each power. */
const DOT_GAP = 11;
const MARCH = 18;
/** Steps of aim between two clicks. */
const CLICK_STEPS = 10;
/** Pixels of the stub that shows which way a formation will leave when the ball meets it. */
const STUB = 44;

/** Four corners, round the ball that a held attack would aim or the place where a shot will count. */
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

function drawEnd(context: ViewContext, path: AimedPath): void {
  const { art, layers, world } = context;
  const [x, y] = path.points.slice(-2);
  if (path.isCut) return;
  if (path.into && counts(world, path.into)) drawBrackets(context, x, y);
  else if (path.into) layers.labels.draw(art.hud.frame('pip/lost'), x, y, { scale: 2 });
  else
    layers.labels.draw(
      art.actors.frame(
        world.has(path.ball, Pip) ? 'pip/idle' : world.has(path.ball, Iron) ? 'iron/roll' : 'formation/idle',
      ),
      x,
      y,
      {
        alpha: 0.4,
      },
    );
  if (!world.has(path.other, Formation)) return;
  const struck = world.get(path.other, Position);
  const scale = STUB / (Math.hypot(struck.x - x, struck.y - y) || 1);
  const end = [struck.x + (struck.x - x) * scale, struck.y + (struck.y - y) * scale];
  alongPath(end, struck, 17, 8, (atX, atY) => drawDot(layers.labels, atX, atY, INK.formation));
}

/** A notch for each power over her head and, for a mouse, the rings at which the power changes. */
function drawPower({ view, world, layers }: ViewContext, { power, device, target }: Readonly<AimFields>): void {
  const hero = heroOf(world);
  const [left, foot] = [pixel(view.x(hero)) - 9, pixel(view.y(hero)) - 22];
  for (let notch = 0; notch < POWERS.length; notch++) {
    const height = 4 + 3 * notch;
    layers.labels.rect(left + 6 * notch - 1, foot - height - 1, 6, height + 2, INK.night);
    layers.labels.rect(left + 6 * notch, foot - height, 4, height, notch < power ? INK.paper : 0x4a4468);
  }
  if (device !== 'pointer') return;
  for (const [index, radius] of POINTER_RINGS.entries()) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 7 / radius) {
      const [x, y] = [view.x(target) + Math.cos(angle) * radius, view.y(target) + Math.sin(angle) * radius];
      layers.labels.rect(pixel(x), pixel(y), 1, 1, INK.paper, power > index + 1 ? 0.6 : 0.3);
    }
  }
}

function drawAim(context: ViewContext, path: AimedPath, aim: Readonly<AimFields>): void {
  const { art, layers, view, world, comfort } = context;
  const from = world.get(path.ball, Position);
  const plain = world.has(path.ball, Pip) ? INK.pip : INK.paper;
  const tint = !path.into ? plain : counts(world, path.into) ? INK[path.into] : INK.hurt;
  const first = 13 + (comfort().reducedMotion ? 0 : (view.elapsed * MARCH * aim.power) % DOT_GAP);
  // Dragged home, the line fades to say that letting go will not shoot.
  alongPath(
    path.points,
    from,
    first,
    DOT_GAP,
    (x, y) => drawDot(layers.labels, x, y, tint, aim.isHome ? 0.15 : 1),
    LONGEST_STEP,
  );
  if (aim.isHome) return;
  const mark = art.actors.frame('fx/aim-bounce', view.elapsed);
  for (const bounce of path.bounces) layers.labels.draw(mark, bounce.x, bounce.y, { tint });
  drawEnd(context, path);
  drawPower(context, aim);
}

/** Returns the path of the last formation that was shot and did not count, as x, y pairs. */
function watchLastMiss({ view, world }: ViewContext): readonly number[] {
  const points: number[] = [];
  let flying: Entity = NO_ENTITY;
  view.on(BallKnocked, ({ entity, by, x, y }) => {
    if (by === 'nudge' || !world.has(entity, Formation)) return;
    flying = entity;
    points.splice(0, points.length, x, y);
  });
  view.on(FormationCounted, () => {
    flying = NO_ENTITY;
    points.length = 0;
  });
  view.system('present', function followShot(): void {
    if (flying === NO_ENTITY) return;
    const { vx, vy } = world.get(flying, Ball);
    if (world.rewinding || (vx === 0 && vy === 0)) flying = NO_ENTITY;
    else points.push(view.x(flying), view.y(flying));
  });
  return points;
}

export function aimLineView(context: ViewContext): void {
  const { view, world, audio, layers } = context;
  const miss = watchLastMiss(context);
  view.on(AimStarted, ({ volley }) => audio.play('aim-start', { rate: volley ? 1.5 : 1 }));
  const last = { click: Number.NaN, power: 0 };
  view.system('draw', function drawAimLine(): void {
    const hero = heroOf(world);
    const path = context.aimed();
    const aim = world.get(hero, Aim);
    const click = path ? Math.floor(aim.direction / CLICK_STEPS) : Number.NaN;
    if (path && !Number.isNaN(last.click) && aim.power !== last.power)
      audio.play('aim-start', { rate: 0.8 + 0.3 * aim.power });
    else if (Math.abs(click - last.click) > 0) audio.play('aim-tick', { rate: path?.into ? 1.5 : 1 });
    Object.assign(last, { click, power: aim.power });
    if (path) {
      const missDot = (x: number, y: number): void => layers.effects.rect(x - 1, y - 1, 2, 2, INK.formation, 0.4);
      alongPath(miss, { x: miss[0], y: miss[1] }, 0, 6, missDot, 2 * LONGEST_STEP);
      drawAim(context, path, aim);
      return;
    }
    const { action } = world.get(hero, Hero);
    const near = action === 'free' || action === 'ready' ? ballInReach(world, hero) : NO_ENTITY;
    if (near !== NO_ENTITY) drawBrackets(context, view.x(near), view.y(near));
  });
}
