// The second phase's darkness. It is drawn in rows, with holes for the lamp, for Pip and for whatever else shines, so it
// looks the same with or without the renderer's lights.
import { approach, clamp, Platformer, type Point, Position, type WorldReader } from '@lostgame/engine';
import { PHASE } from '../../../rules/bosses/sun/body';
import { Link } from '../../../rules/bosses/sun/chain';
import { Strike } from '../../../rules/bosses/sun/strikes';
import { Aim } from '../../../rules/hero/aim-steering';
import { Boss, bossOf } from '../../../rules/state/boss';
import { Hero, heroOf } from '../../../rules/state/hero';
import { pipOf } from '../../../rules/state/pip';
import { AIM } from '../../../rules/tuning';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { progress, SWALLOWED } from './moments';

/** Pixels of reach, radians to either side, and radians above level when she is not aiming. */
const LAMP = { reach: 330, spread: 0.36, tilt: 0.55 };
/** Two sheets of dark, the second with smaller holes, give each light a dim fringe. */
const SHEETS = [
  { alpha: 0.62, size: 1 },
  { alpha: 0.5, size: 0.72 },
];
/** Pixels: a row's height, and the margin that covers the camera's shake. */
const ROW = 2;
const MARGIN = 16;

/** The stretch of a row that a light leaves clear. */
type Hole = (y: number) => readonly [left: number, right: number] | undefined;

interface Lamp extends Point {
  readonly angle: number;
}

function round({ x, y }: Point, radius: number): Hole {
  return (row) => {
    const half = Math.sqrt(radius ** 2 - (row - y) ** 2);
    return half > 0 ? [x - half, x + half] : undefined;
  };
}

function convex(corners: readonly Point[]): Hole {
  return (row) => {
    let [left, right] = [Infinity, -Infinity];
    for (const [index, from] of corners.entries()) {
      const to = corners[(index + 1) % corners.length];
      if (from.y <= row === to.y <= row) continue;
      const x = from.x + ((to.x - from.x) * (row - from.y)) / (to.y - from.y);
      [left, right] = [Math.min(left, x), Math.max(right, x)];
    }
    return left < right ? [left, right] : undefined;
  };
}

function toward({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

function holesOf({ view, world }: ViewContext, lamp: Lamp, size: number): Hole[] {
  const arc = [-1, -0.6, 0, 0.6, 1].map((share) =>
    toward(lamp, lamp.angle + share * LAMP.spread * size, LAMP.reach * Math.sqrt(size) * (1 - 0.1 * share * share)),
  );
  const pip = { x: view.x(pipOf(world)), y: view.y(pipOf(world)) };
  const holes = [convex([lamp, ...arc]), round({ x: lamp.x, y: lamp.y + 8 }, 46 * size), round(pip, 38 * size)];
  world.each([Link, Position], ({ order }, at) => {
    if (order > 0) holes.push(round(at, 44 * size));
  });
  // A warning must never be hidden.
  world.each([Strike, Position], ({ toX, toY, radius, isBeam }, from) => {
    const to = { x: toX, y: toY };
    const across = Math.atan2(toY - from.y, toX - from.x) + Math.PI / 2;
    const width = radius + 4 * size;
    const lane = [
      toward(from, across, width),
      toward(to, across, width),
      toward(to, across, -width),
      toward(from, across, -width),
    ];
    holes.push(isBeam ? convex(lane) : round(to, width));
  });
  return holes;
}

function drawSheet({ layers, stage: { camera } }: ViewContext, holes: readonly Hole[], alpha: number): void {
  const end = Math.round(camera.left + camera.width + MARGIN);
  for (let y = Math.round(camera.top) - MARGIN; y < camera.top + camera.height + MARGIN; y += ROW) {
    const gaps = holes.map((hole) => hole(y + ROW / 2)).filter((gap) => gap !== undefined);
    let x = Math.round(camera.left) - MARGIN;
    for (const [left, right] of [...gaps.sort((a, b) => a[0] - b[0]), [end, end]]) {
      if (Math.round(left) > x) layers.actors.rect(x, y, Math.round(left) - x, ROW, INK.night, alpha);
      x = Math.max(x, Math.round(right));
    }
  }
}

function lampAngle(world: WorldReader): number {
  const hero = heroOf(world);
  if (world.get(hero, Hero).action === 'aim') return (world.get(hero, Aim).direction / AIM.steps) * 2 * Math.PI;
  return world.get(hero, Platformer).facing > 0 ? -LAMP.tilt : Math.PI + LAMP.tilt;
}

function wrappedAngle(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

/** Draws the darkness. Returns how well the lamp shows a place, from 0 to 1. */
export function darknessView(context: ViewContext): (place: Point) => number {
  const { view, world, stage } = context;
  let lamp: Lamp = { x: 0, y: 0, angle: 0 };
  let depth = 0;
  view.system('draw', function drawDarkness(): void {
    const { state, phase, ticks } = world.get(bossOf(world), Boss);
    const isDark = phase === PHASE.chain && state === 'fight';
    depth = isDark ? progress(ticks, 10, SWALLOWED) : approach(depth, 0, view.seconds);
    const turn = wrappedAngle(lampAngle(world) - lamp.angle) * (1 - Math.exp(-14 * view.seconds));
    lamp = { x: view.x(heroOf(world)), y: view.y(heroOf(world)) - 11, angle: lamp.angle + turn };
    if (depth === 0) return;
    stage.lights.cone(lamp.x, lamp.y, LAMP.reach, lamp.angle, INK.lamp, 0.7 * depth);
    for (const { alpha, size } of SHEETS) drawSheet(context, holesOf(context, lamp, size), alpha * depth);
  });
  return ({ x, y }) => {
    const off = Math.abs(wrappedAngle(Math.atan2(y - lamp.y, x - lamp.x) - lamp.angle));
    return clamp((LAMP.spread + 0.08 - off) / 0.16, 0, 1);
  };
}
