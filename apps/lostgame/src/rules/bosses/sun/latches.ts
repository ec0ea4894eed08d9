// The first phase. Four latches hold an iron band round the Sun. The band turns, and opens one at a time out of her sight.
import { clamp, cos, defineComponent, defineEvent, type Point, Position, sin } from '@lostgame/engine';
import { BossPart } from '../../state/boss';
import { Pip, pipOf } from '../../state/pip';
import { type Duel, gapTo, SUN_RADIUS } from './body';
import { PATTERNS } from './patterns';

export const LATCHES = 4;
/** Pixels: an open latch's size, and from the Sun's centre to its own. */
export const LATCH = { radius: 16, out: SUN_RADIUS + 18 };
/** Degrees a tick. */
const TURN = 2.5;
/** Ticks from a wound until the next latch opens. */
const SHUT_TICKS = 130;
/** Pixels past the middle that she must go before a shy latch turns away. */
const SHY_MARGIN = 24;

/** `angle` is that of the first latch, in degrees clockwise from the right. The others follow it clockwise. */
export const Band = defineComponent('Band', { angle: 45 });

export const LatchOpened = defineEvent<Point>('LatchOpened');

export function turnBand(duel: Duel): void {
  const { world, entity, boss, sun, at, difficulty } = duel;
  // The aim line has told where Pip will go, so nothing changes while he is out.
  if (world.get(pipOf(world), Pip).state === 'loose') return;
  const { latches, shy } = PATTERNS[difficulty];
  if (shy && Math.abs(gapTo(duel)) > SHY_MARGIN) sun.side = Math.sign(gapTo(duel));
  const band = world.get(entity, Band);
  const spacing = (360 * boss.wounds) / LATCHES;
  const wanted = sun.side > 0 ? latches[boss.wounds] : 180 - latches[boss.wounds];
  const off = wanted - spacing - band.angle;
  band.angle += clamp(off - 360 * Math.round(off / 360), -TURN, TURN);
  const radians = ((band.angle + spacing) * Math.PI) / 180;
  const place = { x: at.x + cos(radians) * LATCH.out, y: at.y + sin(radians) * LATCH.out };
  Object.assign(world.get(sun.target, Position), place);
  const part = world.get(sun.target, BossPart);
  if (part.solid || sun.ticks < SHUT_TICKS) return;
  Object.assign(part, { solid: true, radius: LATCH.radius });
  world.emit(LatchOpened, place);
}
