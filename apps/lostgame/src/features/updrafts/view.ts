import { Position } from '@lostgame/engine';
import type { Layer } from '@lostgame/engine/render';
import type { Theatre } from '../../play/theatre';
import { TILE } from '../../tuning';
import { INK } from '../effects/palette';
import { Updraft, UpdraftEntered } from './rules';

/** px/s, and the square pixels of air that each streak stands for. */
const STREAK_SPEED = 170;
const AIR_PER_STREAK = 420;
/** px/s, and pixels from one to the next. They give the direction, which a still streak does not. */
const CHEVRON = { speed: 70, pitch: 44 };

function drawChevron(layer: Layer, x: number, y: number, alpha: number): void {
  for (let step = -3; step <= 3; step++) layer.rect(x + 2 * step - 1, y + 2 * Math.abs(step), 2, 3, INK.lamp, alpha);
}

export function updraftsView({ view, world, art, layers, effects, stage }: Theatre): void {
  view.on(UpdraftEntered, (at) => effects.sound('updraft', at));
  view.system('draw', function drawUpdrafts(): void {
    world.each([Updraft, Position], ({ width, height }, { x, y }) => {
      if (!stage.camera.sees(x, y - height / 2, height / 2 + width)) return;
      const left = x - width / 2;
      for (let along = TILE / 2; along < width; along += TILE)
        layers.pickups.draw(art.props.frame('updraft/vent', view.elapsed), left + along, y);
      layers.glow.rect(left, y - height, width, height, INK.star, 0.1);
      for (const side of [left, left + width - 1]) layers.glow.rect(side, y - height, 1, height, INK.lamp, 0.22);
      stage.lights.point(x, y - TILE, 80, INK.star, 0.6);
      for (let risen = (view.elapsed * CHEVRON.speed) % CHEVRON.pitch; risen < height; risen += CHEVRON.pitch) {
        drawChevron(layers.glow, x, Math.round(y - risen), 0.6 * Math.min(1, risen / TILE, (height - risen) / TILE));
      }
      for (let streak = 0; streak < (width * height) / AIR_PER_STREAK; streak++) {
        // Multiples of two irrational numbers scatter the streaks evenly.
        const risen = (view.elapsed * (STREAK_SPEED / height) + streak * 0.754878) % 1;
        const alpha = Math.min(1, 5 * risen, 5 * (1 - risen));
        const across = 3 + ((streak * 0.618034) % 1) * (width - 6);
        layers.pickups.draw(
          art.props.frame('updraft/streak', view.elapsed + streak),
          left + across,
          y - risen * height,
          { alpha },
        );
      }
    });
  });
}
