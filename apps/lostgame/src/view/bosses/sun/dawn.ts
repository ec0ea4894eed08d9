// The Sun's end: Pip's last spark goes into the hollow, light breaks out through the cracks, and the Sun wakes whole.
import { Position, type Sheet, TICK_SECONDS } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { PHASE, SUN_RADIUS } from '../../../rules/bosses/sun/body';
import { Boss, bossOf } from '../../../rules/state/boss';
import { Formation } from '../../../rules/things/formation-state';
import type { ViewContext } from '../../context/view-context';
import { RAMPS } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { drawTarget } from '../target';
import { DEFEAT, defeatTicks, progress } from './moments';

const RAYS = 14;
/** Added to the whole sky, this turns its red to morning. */
const MORNING = { colour: 0xffc060, alpha: 0.26 };
const SPARKS = { ...PARTICLES.nova, life: [1.2, 2.6], speed: [70, 190], drag: 0.8, gravity: 24, size: [1, 3] } as const;

/** The last formation carries the spark, which is drawn over it, and its place is in the Sun. */
function drawSpark(context: ViewContext, sheet: Sheet<Frame>): void {
  const { view, world, layers } = context;
  const { state, phase, formation } = world.get(bossOf(world), Boss);
  if (state !== 'putt' || phase !== PHASE.ride || world.get(formation, Formation).state === 'counted') return;
  layers.effects.draw(sheet.frame('spark', view.elapsed), view.x(formation), view.y(formation), { scale: 0.75 });
  const { x, y } = world.get(bossOf(world), Position);
  drawTarget(context, x, y, SUN_RADIUS + 6);
}

/** One ray after another breaks out, and all are drawn back in before the dawn. */
function drawBreaking({ world, art, layers }: ViewContext, ticks: number): void {
  const { x, y } = world.get(bossOf(world), Position);
  const kept = 1 - progress(ticks, DEFEAT.indraws, DEFEAT.dawns);
  for (let ray = 0; ray < RAYS; ray++) {
    const grown = progress(ticks, 20 + ray * 6, 32 + ray * 6) * kept;
    const rotation = ray * 2.4;
    const from = (10 + ((ray * 13) % 30)) * kept;
    const style = { rotation, scaleX: grown * (2 + (ray % 3) * 0.6), scaleY: 1.2, tint: RAMPS.fire[1], additive: true };
    if (grown > 0)
      layers.effects.draw(
        art.actors.frame('star/beam'),
        x + Math.cos(rotation) * from,
        y + Math.sin(rotation) * from,
        style,
      );
  }
}

function drawWhole({ view, world, art, layers, stage, comfort }: ViewContext, sheet: Sheet<Frame>, age: number): void {
  const { x, y } = world.get(bossOf(world), Position);
  const { left, top, width, height } = stage.camera;
  const isStill = comfort().reducedMotion;
  const burst = isStill ? 0 : Math.exp(-3 * age);
  layers.glow.rect(
    left - 16,
    top - 16,
    width + 32,
    height + 32,
    MORNING.colour,
    MORNING.alpha * Math.min(1, age) + 0.6 * burst,
  );
  stage.lights.point(x, y, 520, RAMPS.fire[1], 1.2);
  for (let ray = 0; ray < RAYS; ray++) {
    const rotation = (ray / RAYS) * 2 * Math.PI + (isStill ? 0 : age * 0.12);
    const scaleX = (ray % 2 ? 3 : 4.4) * (1 - Math.exp(-6 * age));
    layers.glow.draw(art.actors.frame('star/beam'), x, y, {
      rotation,
      scaleX,
      scaleY: 3,
      tint: RAMPS.fire[2],
      alpha: 0.45,
    });
  }
  const swell = burst < 0.02 ? 0 : burst * Math.cos(age * 9);
  const style = { scale: 1 + 0.35 * swell, flash: burst ** 2 };
  layers.actors.draw(sheet.frame('corona/whole', view.elapsed), x, y, {
    ...style,
    scale: style.scale + 0.5 * Math.abs(swell),
  });
  layers.actors.draw(sheet.frame('globe/whole'), x, y, style);
  layers.actors.draw(sheet.frame('face/whole', age), x, y + (isStill ? 0 : Math.round(1.5 * Math.sin(age * 2))), style);
  const angle = view.elapsed * 37;
  layers.glow.emit(SPARKS, x + Math.cos(angle) * SUN_RADIUS, y + Math.sin(angle) * SUN_RADIUS, {
    count: 40 * view.seconds,
  });
}

export function dawnView(context: ViewContext, sheet: Sheet<Frame>): void {
  context.view.system('draw', function drawDawn(): void {
    const ticks = defeatTicks(context.world);
    drawSpark(context, sheet);
    if (ticks >= DEFEAT.dawns) drawWhole(context, sheet, (ticks - DEFEAT.dawns) * TICK_SECONDS);
    else if (ticks >= 0) drawBreaking(context, ticks);
  });
}
