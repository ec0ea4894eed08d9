// The rig and its driver, stacked from their parts, with the smoke and sparks that they give off.
import { clamp, Position, type Sheet, TICK_SECONDS, type WorldReader } from '@lostgame/engine';
import type { DrawStyle, Frame } from '@lostgame/engine/render';
import { ACT_TICKS } from '../../../rules/bosses/foreman/acts';
import { PATTERNS } from '../../../rules/bosses/foreman/patterns';
import { type Act, isBoilerOpen, placeOn, RIG, Rig, wallAhead } from '../../../rules/bosses/foreman/rig';
import { Boss, bossOf } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { woundFlash } from '../fight';
import { drawTarget, isOnTarget } from '../target';
import { type Cloud, createBeat, TINTS } from './clouds';

const MOODS: Readonly<Record<Act, string>> = {
  lurk: 'charge',
  arrive: 'charge',
  gloat: 'gloat',
  rev: 'rev',
  charge: 'charge',
  stuck: 'panic',
  reverse: 'rev',
  turn: 'rev',
  pound: 'pound',
  reel: 'hurt',
  guard: 'guard',
  toss: 'windup',
  swat: 'swat',
  sulk: 'sulk',
  wreck: 'sulk',
};
/** The acts in which the engine races. */
const RACING: ReadonlySet<Act> = new Set(['lurk', 'arrive', 'rev', 'charge', 'stuck', 'pound']);
const FIREBOX = { along: -44, up: 38 };
const FIRELIGHT = 0xffdc55;
/** Ticks: of a laugh, of a wound's grimace, and before he comes free in which the target blinks. */
const TICKS = { laugh: 80, hurt: 22, closing: 70 };

/** The driver's animation, and the seconds into it. */
function moodOf(world: WorldReader): [string, number] {
  const { act, ticks } = world.get(bossOf(world), Rig);
  const { state, woundedAt } = world.get(bossOf(world), Boss);
  const [rig, hero] = [world.get(bossOf(world), Position), world.get(heroOf(world), Position)];
  const sinceWound = world.time - woundedAt;
  if (sinceWound < TICKS.hurt) return ['hurt', sinceWound * TICK_SECONDS];
  const seconds = ticks * TICK_SECONDS;
  if (act === 'reel') return [state === 'stagger' ? 'panic' : 'dizzy', seconds];
  if (act === 'toss') return ['windup', Math.max(0, seconds - 0.3)];
  if (act === 'charge' && Math.abs(hero.x - rig.x) < 50 && hero.y < rig.y) return ['duck', seconds];
  if (act === 'gloat' && ticks % (3 * TICKS.laugh) > TICKS.laugh) return ['smug', seconds];
  return [state === 'putt' ? 'sulk' : MOODS[act], seconds];
}

function giveOffSmoke(context: ViewContext, cloud: Cloud): (damage: number) => void {
  const { view, world, layers, stage } = context;
  const [chimneyBeat, leakBeat, dustBeat] = [createBeat(context), createBeat(context), createBeat(context)];
  return (damage) => {
    const { act, facing, speed, floor, left, right } = world.get(bossOf(world), Rig);
    const isRacing = RACING.has(act);
    if (act === 'lurk') {
      const wall = facing > 0 ? left : right;
      layers.effects.emit({ ...PARTICLES.chips, areaY: 44 }, wall, floor - 50, { count: 90 * view.seconds });
      if (dustBeat(10)) stage.camera.shake(2, 0.2);
      return;
    }
    const tint = damage === 2 || isRacing ? TINTS.soot : TINTS.steam;
    if (chimneyBeat(isRacing ? 7 : 24))
      cloud('smoke', placeOn(world, -29 - 4 * damage, 102), { tint, vx: -facing * 22, vy: -42 });
    if (damage > 0 && leakBeat(40 / damage))
      cloud('smoke', placeOn(world, -54, 58), { scale: 0.5, vx: -facing * 30, vy: -26 });
    if ((speed > 100 || act === 'rev') && dustBeat(5))
      cloud('smoke', placeOn(world, -52, 6), { tint: TINTS.dust, vx: -facing * 60, vy: -14 });
    if (act !== 'stuck' && act !== 'charge') return;
    const { x, y } = act === 'stuck' ? placeOn(world, RIG.stuck - 4, 27) : placeOn(world, 34, 2);
    layers.effects.emit(PARTICLES.sparks, x, y, { count: 50 * view.seconds });
  };
}

export function rigView(context: ViewContext, sheet: Sheet<Frame>, cloud: Cloud): void {
  const { view, world, level, art, layers, stage } = context;
  const smoke = giveOffSmoke(context, cloud);
  const nth = (name: string, index: number): Frame => {
    const { frames } = sheet.animation(`rig/${name}`);
    return frames[((Math.floor(index) % frames.length) + frames.length) % frames.length];
  };
  /** From 0 to 1 as the firebox's shutters open. */
  let opening = 0;
  view.system('draw', function drawRig(): void {
    const [rig, boss] = [world.get(bossOf(world), Rig), world.get(bossOf(world), Boss)];
    const { act, ticks, facing, floor } = rig;
    if (act === 'wreck') return;
    const damage = Math.min(2, boss.phase + Number(boss.state === 'stagger' || boss.state === 'putt'));
    const isRacing = RACING.has(act);
    const isShaking = act === 'rev' || act === 'stuck' || act === 'reel';
    const turning = act === 'turn' ? ticks / ACT_TICKS.turn : 0;
    const stomp = act === 'pound' ? Math.abs(Math.sin((ticks / ACT_TICKS.pound) * 4 * Math.PI)) * 7 : 0;
    const x = view.x(bossOf(world)) + (isShaking ? (world.time >> 1) % 2 : 0) * (act === 'reel' ? 3 : 1);
    const y = floor - Math.round(Math.sin(turning * Math.PI) * 20 + stomp);
    const scaleX = clamp(Math.abs(Math.cos(turning * Math.PI)) * 2.2, 0.3, 1);
    const style: DrawStyle = { flipX: facing < 0, scaleX, flash: woundFlash(world) };
    // Each part rides the engine's beat a little later than the one under it.
    const bob = (lag: number): number => Math.floor((world.time - lag) / (isRacing ? 3 : 12)) & 1;
    const put = (frame: Frame, drop = 0): void => layers.actors.draw(frame, x, y + drop, style);
    const isOpen = isBoilerOpen(rig, boss);
    opening = clamp(opening + (isOpen ? 7 : -7) * view.seconds, 0, 1);
    const [mood, seconds] = moodOf(world);

    put(nth('boiler', damage), bob(4));
    put(opening === 1 ? sheet.frame('rig/fire', view.elapsed) : nth('shutters', opening * 3), bob(4));
    const driver = sheet.frame(`mole/${mood}`, seconds);
    put(driver, bob(2));
    put(nth('treads', act === 'rev' || act === 'stuck' ? world.time / 2 : (x * facing) / 2.2));
    put(nth('hull', damage), bob(0));
    put(nth('drill', act === 'sulk' || act === 'reel' ? 0 : world.time / (isRacing ? 1 : 5)), bob(0));
    const wall = wallAhead(rig);
    if (act !== 'lurk' && (wall - x) * facing < RIG.tip)
      layers.actors.draw(sheet.frame('crater'), wall, floor - 27, { flipX: facing < 0 });

    smoke(damage);
    stage.lights.point(x + facing * 30, y - 70, 130, INK.lamp, 0.5);
    if (!isOpen) return;
    const [fireX, fireY] = [Math.round(x + facing * FIREBOX.along), y - FIREBOX.up];
    stage.lights.point(fireX, fireY, 110, FIRELIGHT, 0.9);
    layers.glow.draw(art.props.frame('haze'), fireX, fireY, { tint: FIRELIGHT, scale: 1.5, alpha: 0.5 });
    const isClosing = act === 'stuck' && PATTERNS[level.difficulty].stuckTicks - ticks < TICKS.closing;
    if (!isClosing || ticks % 20 < 12) drawTarget(context, fireX, fireY, 21, isOnTarget(context));
  });
}
