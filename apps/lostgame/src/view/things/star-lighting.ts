// The game's biggest moment. The world dims while the star draws in; then it bursts, throws rays, and sends a wave of
// light across the level, which strikes sparks from every floor that it passes.
import { type Entity, Terrain } from '@lostgame/engine';
import type { Camera, Layer, ParticlePreset } from '@lostgame/engine/render';
import { isLit, StarLit } from '../../rules/things/star-state';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

/** Seconds from the formation's arrival to the burst. */
export const INDRAW_SECONDS = 0.14;
const SECONDS = 2.6;
/** The wave leaps `leap` pixels from the star, then travels at `speed` px/s. */
const WAVE = { leap: 70, speed: 400 };
/** Added to a violet sky, this comes out as a star's orange. */
const AMBER = 0xffb000;
/** From the wave's front inward: each band's depth in pixels, and its light. Their light adds up. */
const BANDS = [
  { depth: 3, colour: INK.paper, alpha: 0.8 },
  { depth: 9, colour: RAMPS.fire[1], alpha: 0.3 },
  { depth: 22, colour: AMBER, alpha: 0.18 },
  { depth: 40, colour: AMBER, alpha: 0.1 },
  { depth: 64, colour: AMBER, alpha: 0.08 },
  { depth: 100, colour: AMBER, alpha: 0.06 },
];
const RAYS = { count: 14, seconds: 1.7 };
/** Pixels along the front from one light to the next, and from one look for a floor to the next. */
const LIGHT_PITCH = 70;
const SPARK_PITCH = 5;
const FLOOR_SPARKS: ParticlePreset = { ...PARTICLES.rising, count: 2, life: [0.6, 1.5], areaY: 1, colours: RAMPS.fire };

interface Lighting {
  readonly x: number;
  readonly y: number;
  readonly from: number;
  hasBurst: boolean;
}

/** Fills a ring in rows two pixels high, so that its edge is stepped like the rest of the art. */
function fillRing(layer: Layer, camera: Camera, { x, y }: Lighting, outer: number, band: (typeof BANDS)[number]): void {
  const inner = Math.max(0, outer - band.depth);
  const last = Math.min(y + outer, camera.top + camera.height + 8);
  for (let top = 2 * Math.floor(Math.max(y - outer, camera.top - 8) / 2); top < last; top += 2) {
    const far = Math.round(Math.sqrt(Math.max(0, outer ** 2 - (top + 1 - y) ** 2)));
    const near = Math.round(Math.sqrt(Math.max(0, inner ** 2 - (top + 1 - y) ** 2)));
    if (far === near) continue;
    layer.rect(Math.round(x) - far, top, far - near, 2, band.colour, band.alpha);
    layer.rect(Math.round(x) + near, top, far - near, 2, band.colour, band.alpha);
  }
}

/** Visits the points in view that lie `pitch` pixels apart round a circle. */
function alongFront(
  camera: Camera,
  at: Lighting,
  radius: number,
  pitch: number,
  visit: (x: number, y: number) => void,
): void {
  const count = Math.ceil((2 * Math.PI * radius) / pitch);
  for (let index = 0; index < count; index++) {
    const x = at.x + Math.cos((index / count) * 2 * Math.PI) * radius;
    const y = at.y + Math.sin((index / count) * 2 * Math.PI) * radius;
    if (camera.sees(x, y, pitch)) visit(x, y);
  }
}

function drawWave({ world, view, stage, layers, comfort }: ViewContext, at: Lighting, age: number): void {
  const { camera, lights } = stage;
  const radius = WAVE.leap * (1 - Math.exp(-12 * age)) + WAVE.speed * age;
  const strength = Math.min(1, 2 * (1 - age / SECONDS));
  alongFront(camera, at, radius - 20, LIGHT_PITCH, (x, y) => lights.point(x, y, 100, INK.star, 0.9 * strength));
  if (!comfort().reducedMotion) {
    for (const band of BANDS) fillRing(layers.glow, camera, at, radius, { ...band, alpha: band.alpha * strength });
  }
  const terrain = world.resource(Terrain);
  alongFront(camera, at, radius, SPARK_PITCH, (x, y) => {
    const isFloor = terrain.isSolidAt(x, y + SPARK_PITCH) && !terrain.isSolidAt(x, y);
    if (isFloor) layers.effects.emit(FLOOR_SPARKS, x, y, { count: 120 * view.seconds });
  });
}

function drawRays({ art, layers }: ViewContext, { x, y }: Lighting, age: number): void {
  if (age >= RAYS.seconds) return;
  const grown = 1 - Math.exp(-9 * age);
  for (let index = 0; index < RAYS.count; index++) {
    const isLong = index % 2 === 0;
    layers.glow.draw(art.actors.frame('star/beam'), x, y, {
      rotation: (index / RAYS.count) * 2 * Math.PI + age * (isLong ? 0.22 : -0.12) + 1,
      scaleX: grown * (isLong ? 3.2 : 1.9),
      scaleY: isLong ? 2.2 : 1.2,
      tint: isLong ? AMBER : RAMPS.fire[1],
      alpha: 0.75 * (1 - age / RAYS.seconds) ** 1.5,
    });
  }
}

/** Streaks of light fall into the star as `share` goes from 0 to 1. */
function drawIndraw({ layers }: ViewContext, { x, y }: Lighting, share: number): void {
  for (let index = 0; index < 18; index++) {
    const [cos, sin] = [Math.cos(index * 2.4), Math.sin(index * 2.4)];
    const near = 10 + (40 + (index % 4) * 22) * (1 - share);
    const far = near + 34 - 20 * share;
    layers.glow.line(x + cos * near, y + sin * near, x + cos * far, y + sin * far, RAMPS.fire[index % 3], 0.9, 2);
  }
}

function burst({ effects, layers, stage }: ViewContext, { x, y }: Lighting): void {
  effects.play('star/flare', x, y);
  effects.flash(x, y, 420, INK.star, 1.2);
  layers.effects.emit(PARTICLES.nova, x, y, { count: 130 });
  stage.camera.shake(8, 0.55);
}

function drawLighting(context: ViewContext, at: Lighting, seconds: number): void {
  const age = seconds - INDRAW_SECONDS;
  if (age >= 0 && !at.hasBurst) burst(context, at);
  at.hasBurst = age >= 0;
  if (age >= 0) drawWave(context, at, age);
  if (context.comfort().reducedMotion) return;
  const { left, top, width, height } = context.stage.camera;
  const dark = age < 0 ? Math.min(1, (2 * seconds) / INDRAW_SECONDS) : 1 - age / 0.7;
  // The margin covers the camera's shake.
  if (dark > 0) context.layers.props.rect(left - 16, top - 16, width + 32, height + 32, INK.night, 0.6 * dark);
  if (age < 0) drawIndraw(context, at, seconds / INDRAW_SECONDS);
  else drawRays(context, at, age);
}

/** Shows each lighting. Returns the seconds since a star was lit, which is Infinity once the show is over. */
export function watchLightings(context: ViewContext): (star: Entity) => number {
  const { view, world, audio } = context;
  const lightings = new Map<Entity, Lighting>();
  view.on(StarLit, ({ entity, x, y }) => {
    lightings.set(entity, { x, y, from: view.elapsed, hasBurst: false });
    audio.play('star-light');
  });
  view.system('draw', function drawLightings(): void {
    for (const [star, lighting] of lightings) {
      const seconds = view.elapsed - lighting.from;
      // Rewind can put a star out again.
      if (seconds >= SECONDS + INDRAW_SECONDS || !isLit(world, star)) lightings.delete(star);
      else drawLighting(context, lighting, seconds);
    }
  });
  return (star) => view.elapsed - (lightings.get(star)?.from ?? -Infinity);
}
