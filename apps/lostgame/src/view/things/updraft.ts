import { Position } from '@lostgame/engine';
import type { Layer } from '@lostgame/engine/render';
import { Updraft, UpdraftEntered } from '../../rules/things/updraft';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { pixel } from '../effects/pixel';

/** px/s, and the square pixels of air that each streak stands for. */
const STREAK_SPEED = 170;
const AIR_PER_STREAK = 520;
/** px/s, and pixels from one to the next. They give the direction, which a still streak does not. */
const CHEVRON = { speed: 70, pitch: 44 };
/** Pale and cool: a warm haze on dark rock passes for timber. */
const AIR = 0xa8d0ff;
const HAZE = { veils: 5, alpha: 0.028 };

function drawChevron(layer: Layer, x: number, y: number, alpha: number): void {
  for (let step = -3; step <= 3; step++) layer.rect(x + 2 * step - 1, y + 2 * Math.abs(step), 2, 3, AIR, alpha);
}

function drawStreaks(
  { view, art, layers, stage }: ViewContext,
  left: number,
  foot: number,
  width: number,
  height: number,
): void {
  const streaking = art.props.animation('updraft/streak');
  const faded = { alpha: 1 };
  for (let streak = 0; streak < (width * height) / AIR_PER_STREAK; streak++) {
    // Multiples of two irrational numbers scatter the streaks evenly.
    const risen = (view.elapsed * (STREAK_SPEED / height) + streak * 0.754878) % 1;
    const x = pixel(left + 3 + ((streak * 0.618034) % 1) * (width - 6));
    const y = pixel(foot - risen * height);
    if (!stage.camera.sees(x, y, 2 * TILE)) continue;
    faded.alpha = Math.min(1, 5 * risen, 5 * (1 - risen));
    layers.pickups.draw(streaking.at(view.elapsed + streak), x, y, faded);
  }
}

export function updraftsView(context: ViewContext): void {
  const { view, world, art, layers, effects, stage } = context;
  view.on(UpdraftEntered, (at) => effects.sound('updraft', at));
  view.system('draw', function drawUpdrafts(): void {
    world.each([Updraft, Position], ({ width, height }, { x, y }) => {
      if (!stage.camera.sees(x, y - height / 2, height / 2 + width)) return;
      const left = x - width / 2;
      for (let along = TILE / 2; along < width; along += TILE)
        layers.pickups.draw(art.props.frame('updraft/vent', view.elapsed), left + along, y);
      // Ever narrower and lower veils add up to a haze with no edge.
      for (let veil = 0; veil < HAZE.veils; veil++) {
        const inset = Math.round((veil * width) / (2.5 * HAZE.veils));
        const reach = Math.round(height * (1 - veil / (2 * HAZE.veils)));
        layers.glow.rect(left + inset, y - reach, width - 2 * inset, reach, AIR, HAZE.alpha);
      }
      stage.lights.point(x, y - TILE, 80, AIR, 0.5);
      for (let risen = (view.elapsed * CHEVRON.speed) % CHEVRON.pitch; risen < height; risen += CHEVRON.pitch) {
        drawChevron(layers.glow, x, pixel(y - risen), 0.6 * Math.min(1, risen / TILE, (height - risen) / TILE));
      }
      drawStreaks(context, left, y, width, height);
    });
  });
}
