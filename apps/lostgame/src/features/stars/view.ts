import { Attractor } from '@lostgame/engine';
import type { Layer, ParticlePreset } from '@lostgame/engine/render';
import type { Theatre } from '../../play/theatre';
import { INK, RAMPS } from '../effects/palette';
import { Orbit, Star } from './star';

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

function drawRing(
  layer: Layer,
  x: number,
  y: number,
  radius: number,
  turn: number,
  colour: number,
  alpha: number,
): void {
  const dashes = Math.round((2 * Math.PI * radius) / DASH_PITCH);
  for (let dash = 0; dash < dashes; dash++) {
    for (let along = 0; along < 5; along++) {
      const angle = turn + (dash / dashes) * 2 * Math.PI + along / radius;
      layer.rect(
        Math.round(x + Math.cos(angle) * radius),
        Math.round(y + Math.sin(angle) * radius),
        1,
        1,
        colour,
        alpha,
      );
    }
  }
}

export function starsView({ view, world, art, layers, stage }: Theatre): void {
  view.system('draw', function drawStars(): void {
    world.each([Orbit], ({ x, y, radius }) => {
      if (stage.camera.sees(x, y, radius)) drawRing(layers.actors, x, y, radius, 0, INK.muted, 0.3);
    });
    world.each([Star, Attractor], (_star, { radius }, entity) => {
      const x = view.x(entity);
      const y = view.y(entity);
      if (!stage.camera.sees(x, y, 220)) return;
      const seconds = view.elapsed + entity * 0.37;
      stage.lights.point(x, y, 220, INK.star, 0.95 + 0.06 * Math.sin(seconds * 2.3));
      layers.glow.draw(art.actors.frame('particle/glow'), x, y, { tint: 0xf2722e, scale: radius / 7, alpha: 0.35 });
      drawRing(layers.actors, x, y, radius, seconds * 0.15, INK.star, 0.95);
      // A faint ring that keeps falling inward shows the pull.
      const fall = (seconds * 0.45) % 1;
      drawRing(
        layers.actors,
        x,
        y,
        radius - (radius - 22) * fall * fall,
        -seconds * 0.3,
        INK.star,
        0.35 * Math.sin(fall * Math.PI),
      );
      layers.actors.draw(art.actors.frame('star/idle', seconds), x, y);
      layers.glow.emit(EMBERS, x, y, { count: 10 * view.seconds });
    });
  });
}
