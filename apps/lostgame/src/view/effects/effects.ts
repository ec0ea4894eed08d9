// Short-lived responses that any view can set off: an animation played once, a word that pops, a flash of light,
// a sound placed on the screen.
import type { View } from '@lostgame/engine';
import type { DrawStyle, Layer, Stage } from '@lostgame/engine/render';
import { type BossEffect, type Effect, type GameAudio, panAt } from '../../platform/audio/sounds';
import type { Art, Layers } from './art';
import { createPops, type Pops } from './pops';

/** Pixels beyond the screen within which things are still heard. */
const EARSHOT = 140;

export interface Effects extends Pops {
  play(animation: string, x: number, y: number, style?: DrawStyle, layer?: Layer): void;
  flash(x: number, y: number, radius: number, colour: number, seconds: number): void;
  /** Panned by its place, and silent when far off screen. */
  sound(effect: Effect | BossEffect, at: { readonly x: number; readonly y: number }, volume?: number): void;
}

interface Passing {
  readonly from: number;
  readonly seconds: number;
  draw(age: number): void;
}

export function createEffects(view: View, stage: Stage, layers: Layers, art: Art, audio: GameAudio): Effects {
  const { camera, lights } = stage;
  const passing: Passing[] = [];
  const show = (seconds: number, draw: (age: number) => void): void => {
    passing.push({ from: view.elapsed, seconds, draw });
  };
  view.system('draw', function drawEffects(): void {
    let kept = 0;
    for (const item of passing) {
      const age = view.elapsed - item.from;
      if (age >= item.seconds) continue;
      item.draw(age);
      passing[kept++] = item;
    }
    passing.length = kept;
  });
  return {
    ...createPops(view, stage, layers.labels, art.font),
    play(name, x, y, style, layer = layers.effects) {
      const animation = (art.cast.find((sheet) => sheet.has(name)) ?? art.actors).animation(name);
      show(animation.seconds, (age) => layer.draw(animation.at(age), x, y, style));
    },
    flash(x, y, radius, colour, seconds) {
      show(seconds, (age) => lights.point(x, y, radius, colour, 1.6 * (1 - age / seconds) ** 2));
    },
    sound(effect, { x, y }, volume = 1) {
      if (camera.sees(x, y, EARSHOT)) audio.play(effect, { pan: panAt(x, camera.x), volume });
    },
  };
}
