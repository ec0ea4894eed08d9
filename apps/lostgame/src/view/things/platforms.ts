import { hypot, Platform, Position, TICK_SECONDS } from '@lostgame/engine';
import { CRUMBLE, Crumbled, Crumbling, Shuttle } from '../../rules/things/platforms';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const TRACK_PITCH = 8;
/** Pixels: how far a platform's light reaches past its ends. Unlit, it is lost against a cave wall. */
const GLOW = 24;
/** Pixels: how far the pieces of a crumbled platform are drawn from it. */
const DEBRIS_REACH = 64;

function stateOf(ticks: number, fallingSeconds: number): string {
  if (ticks === 0) return 'whole';
  if (ticks < CRUMBLE.shakeTicks) return ticks < CRUMBLE.shakeTicks / 2 ? 'cracked' : 'breaking';
  return (ticks - CRUMBLE.shakeTicks) * TICK_SECONDS < fallingSeconds ? 'falling' : 'ghost';
}

export function platformsView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const falling = art.props.animation('crumbling/falling');
  view.on(Crumbled, (at) => {
    effects.sound('crumble', at);
    for (let x = TILE / 2; x < at.width; x += TILE) layers.effects.emit(PARTICLES.chips, at.x - at.width / 2 + x, at.y);
  });
  view.system('draw', function drawPlatforms(): void {
    world.each([Shuttle, Platform], ({ x, y, dx, dy }, { width }, entity) => {
      const length = hypot(dx, dy);
      if (!stage.camera.sees(x + dx / 2, y + dy / 2, length / 2 + width + GLOW)) return;
      const dots = Math.round(length / TRACK_PITCH);
      for (let dot = 0; dot <= dots && dots > 0; dot++)
        layers.props.rect(x + (dx * dot) / dots, y + (dy * dot) / dots, 2, 2, INK.muted, 0.7);
      // Stops show where it will turn round, and so where to wait for it.
      for (let end = 0; end <= 1; end++) {
        layers.props.rect(x + dx * end - 2, y + dy * end - 2, 6, 6, INK.night);
        layers.props.rect(x + dx * end - 1, y + dy * end - 1, 4, 4, INK.paper);
      }
      stage.lights.point(view.x(entity), view.y(entity), width / 2 + GLOW, INK.lamp, 0.7);
      for (let along = 0; along < width; along += TILE) {
        const part = along === 0 ? 'moving/left' : along + TILE >= width ? 'moving/right' : 'moving/middle';
        layers.pickups.draw(
          art.props.frame(part, view.elapsed),
          view.x(entity) - width / 2 + along + TILE / 2,
          view.y(entity),
        );
      }
    });
    world.each([Crumbling, Position], ({ width, ticks }, { x, y }) => {
      if (!stage.camera.sees(x, y, width + DEBRIS_REACH)) return;
      const frame = art.props.frame(
        `crumbling/${stateOf(ticks, falling.seconds)}`,
        Math.max(0, ticks - CRUMBLE.shakeTicks) * TICK_SECONDS,
      );
      const shaking = ticks > 0 && ticks < CRUMBLE.shakeTicks;
      for (let along = 0; along < width; along += TILE) {
        layers.pickups.draw(
          frame,
          x - width / 2 + along + TILE / 2,
          y + (shaking ? Math.round(Math.sin(ticks + along)) : 0),
        );
      }
    });
  });
}
