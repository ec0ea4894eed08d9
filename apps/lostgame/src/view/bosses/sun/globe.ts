// The Sun while it is hollow: its corona, globe and face, the band round it, and the dust that shows its pull.
import { clamp, lerp, type Point, Position, type Sheet, TICK_SECONDS } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { Gulped, PHASE, SUN_RADIUS, Sun } from '../../../rules/bosses/sun/body';
import { Band, LATCH, LATCHES, LatchOpened } from '../../../rules/bosses/sun/latches';
import { Boss, BossPart, bossOf } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import { Pip, pipOf } from '../../../rules/state/pip';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { woundFlash } from '../fight';
import { drawTarget, isOnTarget } from '../target';
import { DEFEAT, defeatTicks, ENTRANCE, progress } from './moments';
import { type Mood, moodOf } from './mood';

/** Where it hangs in the sky of the stage's other levels: pixels from its place here, and its scale. */
const FAR = { x: 140, y: -72, scale: 0.5 };
/** Pixels from its centre. A wide mouth lifts the whole face, so that a beam comes out of it. */
const FACE = { eyes: -15, mouth: 21, lift: 11, pupils: 19, look: 6 };
const DUST = { count: 46, reach: 250, seconds: 4.5, colour: 0xff8078 };
const GLOOM = 0.3;
const GULP_SECONDS = 0.35;

/** Where it is drawn in this frame. */
interface Placing extends Point {
  readonly scale: number;
  readonly flash: number;
}

function placingOf({ view, world, comfort }: ViewContext, mood: Mood): Placing {
  const { state, ticks } = world.get(bossOf(world), Boss);
  const { x, y } = world.get(bossOf(world), Position);
  const share = state === 'entrance' ? progress(ticks, ENTRANCE.stirs, ENTRANCE.arrives) : 1;
  const far = 1 - share * share * (3 - 2 * share);
  const tremble = comfort().reducedMotion ? 0 : mood.tremble;
  const indraw = progress(defeatTicks(world), DEFEAT.indraws, DEFEAT.dawns);
  return {
    x: x + far * FAR.x + Math.round(tremble * Math.sin(view.elapsed * 61)),
    y: y + far * FAR.y + Math.round(tremble * Math.sin(view.elapsed * 47) * 0.6),
    scale: lerp(1, FAR.scale, far) * (1 - 0.45 * indraw ** 2),
    flash: Math.max(woundFlash(world), indraw),
  };
}

function drawDust({ view, world, layers, comfort }: ViewContext, { x, y }: Placing): void {
  const { state } = world.get(bossOf(world), Boss);
  if (state === 'entrance' || comfort().reducedMotion) return;
  for (let mote = 0; mote < DUST.count; mote++) {
    const age = (view.elapsed / DUST.seconds + mote * 0.618) % 1;
    const [head, tail] = [age, age - 0.02].map((share) => {
      const [radius, angle] = [lerp(DUST.reach, SUN_RADIUS, share), mote * 2.1 + 2.4 * share * share];
      return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius };
    });
    layers.glow.line(tail.x, tail.y, head.x, head.y, DUST.colour, 0.6 * age);
  }
}

/** Returns what draws the face, which turns to follow Pip while he is out, and her otherwise. */
function createFace({ view, world, layers }: ViewContext, sheet: Sheet<Frame>): (at: Placing, mood: Mood) => void {
  const look = { x: 0, y: 0, lift: 0 };
  return ({ x, y, scale, flash }, { eyes, mouth, seconds }) => {
    const watched = world.get(pipOf(world), Pip).state === 'loose' ? pipOf(world) : heroOf(world);
    const ease = 1 - Math.exp(-9 * view.seconds);
    look.x = lerp(look.x, eyes === 'shut' ? 0 : clamp((view.x(watched) - x) / 140, -1, 1), ease);
    look.y = lerp(look.y, clamp((view.y(watched) - y) / 140, -1, 1), ease);
    look.lift = lerp(look.lift, mouth === 'gape' || mouth === 'charge' ? FACE.lift : 0, ease);
    const draw = (frame: Frame, right: number, down: number): void =>
      layers.actors.draw(frame, Math.round(x + right * scale), Math.round(y + down * scale), { scale, flash });
    const [across, level] = [look.x * FACE.look, FACE.eyes + look.y * 2 - look.lift * 0.8];
    const eyeFrame = sheet.frame(`eyes/${eyes}`, view.elapsed);
    draw(eyeFrame, across, level);
    draw(sheet.frame(`mouth/${mouth}`, seconds ?? view.elapsed), across * 0.8, FACE.mouth - look.lift);
    const isBlinking = eyeFrame.height < 20;
    if ((eyes !== 'sad' && eyes !== 'wide') || isBlinking) return;
    for (const side of [-1, 1])
      draw(sheet.frame('pupil'), across + side * FACE.pupils + look.x * 3, level + look.y * 2);
  };
}

/** Returns what draws the band, for as long as it is on. */
function createBand(context: ViewContext, sheet: Sheet<Frame>): (at: Placing) => void {
  const { view, world, layers, stage } = context;
  let openedAt = 0;
  view.on(LatchOpened, () => {
    openedAt = view.elapsed;
  });
  return ({ x, y, scale, flash }) => {
    const { state, phase, wounds, ticks } = world.get(bossOf(world), Boss);
    if (phase !== PHASE.latches || state === 'putt') return;
    const slack = state === 'stagger' ? 1 + ticks * TICK_SECONDS * 0.08 : 1;
    const turn = (world.get(bossOf(world), Band).angle * Math.PI) / 180;
    layers.actors.draw(sheet.frame('band'), x, y, { rotation: turn, scale: scale * slack, flash });
    const { solid } = world.get(world.get(bossOf(world), Sun).target, BossPart);
    for (let latch = 0; latch < LATCHES; latch++) {
      const rotation = turn + (latch / LATCHES) * 2 * Math.PI;
      const out = LATCH.out * scale * slack;
      const [atX, atY] = [x + Math.cos(rotation) * out, y + Math.sin(rotation) * out];
      const age = view.elapsed - openedAt;
      const open = age < sheet.animation('latch/opening').seconds ? 'opening' : 'open';
      const look = latch < wounds ? 'broken' : latch === wounds && solid ? open : 'shut';
      layers.actors.draw(sheet.frame(`latch/${look}`, age), atX, atY, { rotation, scale, flash });
      if (look !== 'open') continue;
      stage.lights.point(atX, atY, 70, INK.paper, 0.6);
      drawTarget(context, Math.round(atX), Math.round(atY), LATCH.radius + 3, isOnTarget(context));
    }
  };
}

export function globeView(context: ViewContext, sheet: Sheet<Frame>): void {
  const { view, world, art, layers, stage } = context;
  const [drawFace, drawBand] = [createFace(context, sheet), createBand(context, sheet)];
  let gulpedAt = -Infinity;
  let blaze = 0.9;
  view.on(Gulped, () => {
    gulpedAt = view.elapsed;
  });
  view.system('draw', function drawHollowSun(): void {
    if (defeatTicks(world) >= DEFEAT.dawns) return;
    const { state, phase } = world.get(bossOf(world), Boss);
    const mood = moodOf(world, view.elapsed - gulpedAt < GULP_SECONDS);
    const at = placingOf(context, mood);
    const { x, y, scale, flash } = at;
    blaze = lerp(blaze, mood.blaze, 1 - Math.exp(-7 * view.seconds));
    // It drains the light from the sky as it comes, which also sets its corona off.
    const { left, top, width, height } = stage.camera;
    layers.pickups.rect(left - 16, top - 16, width + 32, height + 32, INK.night, GLOOM * progress(scale, FAR.scale, 1));
    drawDust(context, at);
    stage.lights.point(x, y, 260, INK.danger, 0.35 * blaze);
    layers.glow.draw(art.props.frame('haze'), x, y, { tint: INK.danger, scale: 4 * scale * blaze, alpha: 0.5 });
    const corona = Math.abs(blaze - 1) < 0.01 ? 1 : blaze;
    layers.actors.draw(sheet.frame('corona/hollow', view.elapsed), x, y, { scale: scale * corona, flash });
    const cracks = phase + Number(state !== 'entrance' && state !== 'fight');
    layers.actors.draw(sheet.frame('globe/hollow', cracks + 0.5), x, y, { scale, flash });
    drawFace(at, mood);
    drawBand(at);
  });
}
