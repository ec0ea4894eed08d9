// The Wyrm, from her tail's fin up to her face.
import { clamp, type Sheet, TICK_SECONDS, type WorldReader } from '@lostgame/engine';
import type { DrawStyle, Frame } from '@lostgame/engine/render';
import { BODY, pointBehind, SEGMENTS, Segment, segmentsOf } from '../../../rules/bosses/wyrm/body';
import { type Act, angleTo, Wyrm } from '../../../rules/bosses/wyrm/lair';
import { Soaring } from '../../../rules/bosses/wyrm/soar';
import { ACT_TICKS } from '../../../rules/bosses/wyrm/wyrm';
import { Boss, bossOf } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import { Pip, pipOf } from '../../../rules/state/pip';
import type { ViewContext } from '../../context/view-context';
import { woundFlash } from '../fight';
import { drawTarget, isOnTarget } from '../target';
import { COLOURS, MOTES } from './colours';

const MOODS: Readonly<Record<Act, string>> = {
  sleep: 'sleep',
  roar: 'roar',
  circle: 'cross',
  rear: 'rear',
  lunge: 'roar',
  coil: 'cross',
  arch: 'cross',
  inhale: 'inhale',
  breathe: 'breathe',
  watch: 'smug',
  chase: 'cross',
  bitten: 'bitten',
  thrash: 'dizzy',
  sulk: 'sad',
  dance: 'glad',
};
/** Ticks: of a wound's grimace, of a struck mirror's flash, and between one mirror's waking and the next. */
const TICKS = { hurt: 26, flash: 14, waking: ACT_TICKS.sleep / SEGMENTS };
/** How many mirrors at her tail are small. */
const SMALL = 3;
const DIM = { asleep: 0x7078b0, sulking: 0xd0d4f0 };

/** How many mirrors have woken, from her tail up, as the level opens. */
export function mirrorsAwake(world: WorldReader): number {
  const { state, ticks } = world.get(bossOf(world), Boss);
  return state === 'entrance' ? Math.min(SEGMENTS, Math.floor(ticks / TICKS.waking)) : SEGMENTS;
}

function moodOf(world: WorldReader): string {
  const [{ act }, { state, woundedAt }] = [world.get(bossOf(world), Wyrm), world.get(bossOf(world), Boss)];
  if (world.time - woundedAt < TICKS.hurt) return 'hurt';
  if (act === 'sleep' && state !== 'entrance') return 'content';
  if (act === 'watch' && world.has(heroOf(world), Soaring)) return 'alarm';
  return act === 'chase' && world.get(pipOf(world), Pip).state === 'loose' ? 'snap' : MOODS[act];
}

export function bodyView(context: ViewContext, sheet: Sheet<Frame>): void {
  const { view, world, art, layers, stage, comfort } = context;
  const { actors } = layers;
  /** 1 while she faces right and -1 while left. She rolls over between them, so that she is never upside down. */
  let roll = 1;

  function drawSpine(style: DrawStyle): void {
    const tail = pointBehind(world, BODY.length);
    const rotation = angleTo(pointBehind(world, BODY.length + 20), tail);
    actors.draw(sheet.frame('fin', view.elapsed), tail.x, tail.y, { ...style, rotation });
    layers.glow.emit(MOTES, tail.x, tail.y, { count: 24 * view.seconds });
    for (const [index, segment] of segmentsOf(world).entries()) {
      const behind = BODY.neck + index * BODY.pitch;
      const along = angleTo(pointBehind(world, behind + 8), pointBehind(world, behind - 8));
      const turned = { ...style, rotation: along, scale: index < SEGMENTS - SMALL ? 1 : 0.8 };
      actors.draw(
        sheet.frame('crest', view.elapsed + (SEGMENTS - index) * 0.09),
        view.x(segment),
        view.y(segment),
        turned,
      );
    }
    for (let behind = BODY.length - BODY.pitch / 3; behind > 8; behind -= BODY.pitch / 3) {
      const { x, y } = pointBehind(world, behind);
      actors.draw(sheet.frame('vertebra'), x, y, style);
    }
  }

  function drawMirrors(style: DrawStyle): void {
    const { state } = world.get(bossOf(world), Boss);
    for (const segment of segmentsOf(world).reverse()) {
      const { index, glass, rungAt } = world.get(segment, Segment);
      const [x, y] = [view.x(segment), view.y(segment)];
      const look = rungAt >= 0 ? 'rung' : glass;
      const isAsleep = SEGMENTS - index > mirrorsAwake(world);
      const struck = rungAt < 0 ? 0 : Math.max(0, 1 - (world.time - rungAt) / TICKS.flash);
      const frame = sheet.frame(
        `${index < SEGMENTS - SMALL ? 'large' : 'small'}/${look}`,
        view.elapsed + (SEGMENTS - index) * 0.11,
      );
      const flash = Math.max(style.flash ?? 0, struck);
      actors.draw(frame, x, y, { flash, scale: 1 + 0.35 * struck, tint: isAsleep ? DIM.asleep : style.tint });
      const isLit = look === 'rung' || look === 'cracked';
      const light = look === 'rung' ? COLOURS.aurora : COLOURS.gleam;
      if (isLit || (!isAsleep && index % 2 === 0)) stage.lights.point(x, y, 70, isLit ? light : COLOURS.frost, 0.45);
      if (isLit) layers.glow.draw(art.props.frame('haze'), x, y, { tint: light, scale: 0.9, alpha: 0.35 });
      if (look === 'cracked' && state === 'fight')
        drawTarget(
          context,
          Math.round(x),
          Math.round(y),
          22,
          isOnTarget(context) && context.aimed()?.other === segment,
        );
    }
  }

  function drawHead(style: DrawStyle): void {
    const entity = bossOf(world);
    const [{ act, ticks, gaze }, { state, phase }] = [world.get(entity, Wyrm), world.get(entity, Boss)];
    const side = Math.abs(Math.cos(gaze)) < 0.12 ? Math.sign(roll) || 1 : Math.sign(Math.cos(gaze));
    roll = clamp(roll + side * 12 * view.seconds, -1, 1);
    const isStraining = act === 'rear' || act === 'roar' || act === 'breathe' || act === 'bitten';
    const tremble = isStraining && !comfort().reducedMotion ? (world.time >> 1) % 2 : 0;
    // She draws back before she strikes or blows.
    const back = act === 'rear' || act === 'inhale' ? Math.min(12, ticks / 3) : 0;
    const [x, y] = [view.x(entity) - Math.cos(gaze) * back + tremble, view.y(entity) - Math.sin(gaze) * back];
    const turned = { ...style, rotation: gaze, flipY: roll < 0, scaleY: Math.max(0.55, Math.abs(roll)) };
    const damage = Math.min(2, phase + Number(state === 'stagger' || state === 'putt'));
    actors.draw(sheet.frame('mane', view.elapsed * (isStraining ? 2 : 1)), x, y, turned);
    actors.draw(sheet.frame(`face/${moodOf(world)}`, ticks * TICK_SECONDS), x, y, turned);
    actors.draw(sheet.animation('horn').frames[state === 'defeat' || state === 'gone' ? 0 : damage], x, y, turned);
    actors.draw(sheet.frame('whisker', view.elapsed), x, y, turned);
    stage.lights.point(x, y, 110, COLOURS.frost, 0.6);
  }

  view.system('draw', function drawWyrm(): void {
    const { act } = world.get(bossOf(world), Wyrm);
    const style = { flash: woundFlash(world), tint: act === 'sulk' ? DIM.sulking : undefined };
    const sleeping = mirrorsAwake(world) < SEGMENTS ? { tint: DIM.asleep } : style;
    drawSpine(sleeping);
    drawMirrors(style);
    drawHead(sleeping);
  });
}
