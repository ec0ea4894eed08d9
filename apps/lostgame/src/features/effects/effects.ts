// Short-lived responses that any view can set off: an animation played once, a word that pops, a flash of light,
// a sound placed on the screen.
import type { View } from '@lostgame/engine';
import type { DrawStyle, Stage } from '@lostgame/engine/render';
import type { Art, Layers } from '../../play/theatre';
import { type Effect, type GameAudio, panAt } from '../../sounds';
import { INK } from './palette';

/** Pixels beyond the screen within which things are still heard. */
const EARSHOT = 140;
const POP_SECONDS = 0.85;

export interface Effects {
  play(animation: string, x: number, y: number, style?: DrawStyle): void;
  pop(text: string, x: number, y: number, colour: number, seconds?: number): void;
  flash(x: number, y: number, radius: number, colour: number, seconds: number): void;
  /** Panned by its place, and silent when far off screen. */
  sound(effect: Effect, at: { readonly x: number; readonly y: number }, volume?: number): void;
}

interface Passing {
  readonly from: number;
  readonly seconds: number;
  draw(age: number): void;
}

export function createEffects(view: View, stage: Stage, layers: Layers, art: Art, audio: GameAudio): Effects {
  const { camera, lights } = stage;
  const passing = new Set<Passing>();
  const show = (seconds: number, draw: (age: number) => void): void => {
    passing.add({ from: view.elapsed, seconds, draw });
  };
  view.system('draw', function drawEffects(): void {
    for (const item of passing) {
      const age = view.elapsed - item.from;
      if (age >= item.seconds) passing.delete(item);
      else item.draw(age);
    }
  });
  return {
    play(name, x, y, style) {
      const animation = (art.cast.find((sheet) => sheet.has(name)) ?? art.actors).animation(name);
      show(animation.seconds, (age) => layers.effects.draw(animation.at(age), x, y, style));
    },
    pop(text, x, y, colour, seconds = POP_SECONDS) {
      const half = art.font.width(text, { scale: 2 }) / 2 + 4;
      show(seconds, (age) => {
        const rise = 20 * (1 - (1 - Math.min(1, age / 0.4)) ** 3);
        const alpha = Math.min(1, (seconds - age) / 0.2);
        // Kept on screen, so that the result of a long shot is seen.
        const left = Math.max(camera.left + half, Math.min(x, camera.left + camera.width - half));
        const top = Math.max(camera.top + 40, Math.min(y - 12 - rise, camera.top + camera.height - 24));
        layers.labels.text(art.font, text, left, top, { colour, outline: INK.night, align: 'center', scale: 2, alpha });
      });
    },
    flash(x, y, radius, colour, seconds) {
      show(seconds, (age) => lights.point(x, y, radius, colour, 1.6 * (1 - age / seconds) ** 2));
    },
    sound(effect, { x, y }, volume = 1) {
      if (camera.sees(x, y, EARSHOT)) audio.play(effect, { pan: panAt(x, camera.x), volume });
    },
  };
}
