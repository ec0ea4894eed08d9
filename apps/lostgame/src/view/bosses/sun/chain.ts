// The three formations in the dark: found by the lamp, woken by Pip, and run together into the Sun.
import { lerp, type Point, Position, TICKS_PER_SECOND } from '@lostgame/engine';
import { Sun } from '../../../rules/bosses/sun/body';
import { CHAIN_TICKS, Chain, LINK_REACH, Link } from '../../../rules/bosses/sun/chain';
import { PATTERNS } from '../../../rules/bosses/sun/patterns';
import { bossOf } from '../../../rules/state/boss';
import { SetUp } from '../../../rules/state/run';
import type { ViewContext } from '../../context/view-context';
import { INK, RAMPS } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { drawTarget } from '../target';
import { drawClock } from './clock';
import { progress } from './moments';

/** Seconds: for which the lamp's light lingers on one, and between the glints that give away one in the dark. */
const AFTERGLOW = 2.5;
const GLINT = 1.8;

function drawArc({ view, layers, comfort }: ViewContext, from: Point, to: Point): void {
  const beat = comfort().reducedMotion ? 0 : Math.floor(view.elapsed * 14);
  const kinks = Array.from({ length: 8 }, (_, index) => {
    const sway = index % 7 === 0 ? 0 : 4;
    const x = lerp(from.x, to.x, index / 7) + sway * Math.sin(index * 12.9 + beat * 3.7);
    return { x, y: lerp(from.y, to.y, index / 7) + sway * Math.sin(index * 7.3 + beat * 5.1) };
  });
  for (const [index, { x, y }] of kinks.slice(1).entries()) {
    layers.actors.line(kinks[index].x, kinks[index].y, x, y, RAMPS.crystal[2], 0.7, 3);
    layers.actors.line(kinks[index].x, kinks[index].y, x, y, RAMPS.crystal[0]);
  }
}

/** Whether the aim line passes through one, on a line that may show success. */
function isThreaded({ world, level, aimed }: ViewContext, { x, y }: Point): boolean {
  const points = level.difficulty === 'serene' || world.resource(SetUp).longAim ? (aimed()?.points ?? []) : [];
  return points.some((along, index) => index % 2 === 0 && Math.hypot(along - x, points[index + 1] - y) <= LINK_REACH);
}

/** The first flies into the second, the second into the third, and the third into the Sun. */
function drawClosing(context: ViewContext, stops: readonly Point[], ticks: number): void {
  const { view, art, layers } = context;
  const along = Math.min(0.999, ticks / CHAIN_TICKS.closing) * (stops.length - 1);
  const [from, ...ahead] = stops.slice(Math.floor(along));
  const head = { x: lerp(from.x, ahead[0].x, along % 1), y: lerp(from.y, ahead[0].y, along % 1) };
  for (const [index, stop] of ahead.entries()) drawArc(context, ahead[index - 1] ?? head, stop);
  for (const { x, y } of [head, ...ahead.slice(0, -1)])
    layers.actors.draw(art.actors.frame('formation/spin', view.elapsed), x, y, { flash: 0.4 });
  layers.effects.emit(PARTICLES.shards, head.x, head.y, { count: 120 * view.seconds });
}

export function chainView(context: ViewContext, lightOn: (place: Point) => number): void {
  const { view, world, level, art, layers, stage } = context;
  const glows = new Map<number, number>();
  function drawAsleep(link: number, at: Point, grown: number): void {
    const glow = Math.max(lightOn(at), (glows.get(link) ?? 0) - view.seconds / AFTERGLOW);
    glows.set(link, glow);
    const glint = Math.max(0, Math.sin((view.elapsed / GLINT + at.x / 400) * 2 * Math.PI)) ** 4;
    const alpha = Math.max(0.14 + 0.3 * glint, glow);
    layers.actors.draw(art.actors.frame('formation/idle', view.elapsed + at.x), at.x, at.y, { alpha, scale: grown });
    const isMet = isThreaded(context, at);
    if (glow > 0.5 || isMet) drawTarget(context, at.x, at.y, LINK_REACH - 2, isMet);
  }
  view.system('draw', function drawChain(): void {
    const { length, ticks } = world.get(bossOf(world), Chain);
    const age = world.get(bossOf(world), Sun).ticks - CHAIN_TICKS.rest;
    const awake: Point[] = [];
    world.each([Link, Position], ({ order }, { x, y }, link) => {
      if (order > 0) awake[order - 1] = { x, y };
      else drawAsleep(link, { x, y }, progress(age, 0, TICKS_PER_SECOND / 4));
    });
    if (length > 0 && length === world.rows(Link).length) {
      drawClosing(context, [...awake, world.get(bossOf(world), Position)], ticks);
      return;
    }
    for (const [index, at] of awake.entries()) {
      if (index > 0) drawArc(context, awake[index - 1], at);
      stage.lights.point(at.x, at.y, 90, INK.formation, 0.9);
      layers.actors.draw(art.actors.frame('formation/spin', view.elapsed), at.x, at.y, { flash: 0.25 });
      drawClock(layers.effects, at, 17, 1 - ticks / PATTERNS[level.difficulty].chainTicks, INK.formation);
    }
  });
}
