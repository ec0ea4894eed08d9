import { Attractor, type Entity } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { isLit, Orbit, Shut, Star } from '../../rules/things/star-state';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { pixel } from '../effects/pixel';
import { INDRAW_SECONDS, watchLightings } from './star-lighting';

const EMBERS: ParticlePreset = {
  life: [0.9, 1.8],
  speed: [18, 40],
  areaX: 10,
  areaY: 10,
  size: [1, 2],
  colours: RAMPS.fire.slice(1),
};
/** Pixels along a ring from one dash to the next. */
const DASH_PITCH = 10;
const DASH_LENGTH = 4;

const HAZE_RADIUS = 130;
const LIGHT_RADIUS = 220;
const FIRE = RAMPS.fire[3];

interface RingStyle {
  readonly colour: number;
  readonly alpha: number;
  readonly thickness: number;
}

const PULL_RING: RingStyle = { colour: INK.star, alpha: 1, thickness: 2 };
const ORBIT_RING: RingStyle = { colour: INK.paper, alpha: 0.55, thickness: 1 };
/** Beads on an orbit mark where its star will be: this many, this many ticks apart. A shot flies for about as long. */
const BEADS = { count: 4, ticks: 20 };

function drawRing(
  { layers, stage }: ViewContext,
  x: number,
  y: number,
  radius: number,
  turn: number,
  style: RingStyle,
): void {
  const { colour, alpha, thickness } = style;
  const dashes = Math.round((2 * Math.PI * radius) / DASH_PITCH);
  for (let dash = 0; dash < dashes; dash++) {
    const angle = turn + (dash / dashes) * 2 * Math.PI;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    if (!stage.camera.sees(x + cos * radius, y + sin * radius, 2 * DASH_PITCH)) continue;
    for (let along = 0; along < DASH_LENGTH; along++) {
      const left = pixel(x + cos * radius - sin * along - thickness / 2);
      const top = pixel(y + sin * radius + cos * along - thickness / 2);
      layers.pickups.rect(left, top, thickness, thickness, colour, alpha);
    }
  }
}

function drawOrbit(context: ViewContext, orbit: typeof Orbit.defaults, time: number): void {
  const layer = context.layers.pickups;
  const { x, y, radius, period, phase } = orbit;
  drawRing(context, x, y, radius, 0, ORBIT_RING);
  for (let bead = 1; bead <= BEADS.count; bead++) {
    const angle = ((time + bead * BEADS.ticks) / period + phase) * 2 * Math.PI;
    const size = bead <= BEADS.count / 2 ? 5 : 3;
    const left = Math.round(x + Math.cos(angle) * radius - size / 2);
    const top = Math.round(y + Math.sin(angle) * radius - size / 2);
    layer.rect(left - 1, top - 1, size + 2, size + 2, INK.night);
    layer.rect(left, top, size, size, INK.star);
  }
}

function drawPull(context: ViewContext, x: number, y: number, radius: number, seconds: number): void {
  drawRing(context, x, y, radius, seconds * 0.15, PULL_RING);
  // A faint ring that keeps falling inward shows the pull.
  const fall = (seconds * 0.45) % 1;
  drawRing(context, x, y, radius - (radius - 22) * fall * fall, -seconds * 0.3, {
    colour: INK.star,
    alpha: 0.5 * Math.sin(fall * Math.PI),
    thickness: 1,
  });
}

/** `age` is the seconds since it was lit. It shrinks to a white point, then swells past its size and settles. */
function drawStar(context: ViewContext, entity: Entity, radius: number, age: number): void {
  const { view, world, art, layers, stage } = context;
  const x = view.x(entity);
  const y = view.y(entity);
  if (!stage.camera.sees(x, y, LIGHT_RADIUS)) return;
  const seconds = view.elapsed + entity * 0.37;
  const isDark = !isLit(world, entity);
  // A dark star that a boss keeps shut is no target, and is not shown.
  if (isDark && radius === 0 && world.has(entity, Shut)) return;
  const burns = !isDark && age >= INDRAW_SECONDS;
  if (burns) stage.lights.point(x, y, LIGHT_RADIUS, INK.star, 0.95 + 0.06 * Math.sin(seconds * 2.3));
  else stage.lights.point(x, y, 90, FIRE, 0.45);
  if (!stage.camera.sees(x, y, Math.max(radius, HAZE_RADIUS))) return;
  if (radius > 0) drawPull(context, x, y, radius, seconds);
  layers.glow.emit(EMBERS, x, y, { count: (burns ? 10 : 1.5) * view.seconds });
  if (burns) {
    const swell = Math.exp(-5 * (age - INDRAW_SECONDS));
    layers.glow.draw(art.props.frame('haze'), x, y, { tint: FIRE, scale: 2 + 3 * swell, alpha: 0.5 + 0.5 * swell });
    const style = swell > 0.02 ? { scale: 1 + 0.8 * swell, flash: swell * swell } : undefined;
    layers.pickups.draw(art.actors.frame('star/idle', seconds), x, y, style);
  } else {
    const drawnIn = isDark ? 0 : age / INDRAW_SECONDS;
    layers.pickups.draw(art.actors.frame('star/dark', seconds), x, y, { scale: 1 - 0.6 * drawnIn, flash: drawnIn });
  }
}

export function starsView(context: ViewContext): void {
  const { view, world, stage } = context;
  const secondsLit = watchLightings(context);
  view.system('draw', function drawStars(): void {
    world.each([Orbit], (orbit) => {
      if (stage.camera.sees(orbit.x, orbit.y, orbit.radius)) drawOrbit(context, orbit, world.time);
    });
    world.each([Star, Attractor], (_star, { radius }, entity) => drawStar(context, entity, radius, secondsLit(entity)));
  });
}
