// Numbers and words that rise from where something happened. They keep on screen and below the HUD.
import type { View } from '@lostgame/engine';
import type { Font, Layer, Stage, TextStyle } from '@lostgame/engine/render';
import { INK } from './palette';

/** Pixels from the top of the screen to below the HUD and its banner. */
const CEILING = 80;
const RISE = { pixels: 20, seconds: 0.4 };
/** Pixels from the middle of a flare to beyond its rays, and the height of a result's plate. */
const FLARE_REACH = 58;
const PLATE_HEIGHT = 18;
const WOUND_OUTLINE = 0xc4203c;

export interface Pops {
  pop(text: string, x: number, y: number, colour: number): void;
  /** The hero's own damage: larger, and white on red, so that it shows on any scenery. */
  popWound(text: string, x: number, y: number): void;
  /** How a shot ended at (x, y): on a dark plate, clear of the flare and of other results. */
  popResult(text: string, x: number, y: number, colour: number): void;
}

interface Pop {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly style: TextStyle;
  readonly half: number;
  readonly from: number;
  readonly isResult: boolean;
  /** Where it was last drawn: the middle of its top. */
  shownX: number;
  shownY: number;
}

export function createPops(view: View, { camera }: Stage, layer: Layer, font: Font): Pops {
  const pops: Pop[] = [];
  function add(text: string, x: number, y: number, look: TextStyle, isResult = false): void {
    const style: TextStyle = { outline: INK.night, align: 'center', scale: 2, alpha: 1, ...look };
    const half = Math.ceil(font.width(text, style) / 2) + 4;
    pops.push({ text, x, y, style, half, from: view.elapsed, isResult, shownX: x, shownY: y });
  }
  function coversEarlier(pop: Pop): boolean {
    for (let index = 0; pops[index] !== pop; index++) {
      const { isResult, shownX, shownY, half } = pops[index];
      if (isResult && Math.abs(shownX - pop.shownX) < half + pop.half && Math.abs(shownY - pop.shownY) < PLATE_HEIGHT)
        return true;
    }
    return false;
  }
  view.system('draw', function drawPops(): void {
    // Rewind undoes what they tell of.
    if (view.world.rewinding) pops.length = 0;
    for (let index = 0; index < pops.length; index++) {
      const pop = pops[index];
      const { text, x, y, style, half, isResult } = pop;
      const age = view.elapsed - pop.from;
      const left = (isResult ? 1.7 : 0.85) - age;
      if (left <= 0) {
        pops.splice(index--, 1);
        continue;
      }
      const rise = (isResult ? 0.4 : 1) * RISE.pixels * (1 - (1 - Math.min(1, age / RISE.seconds)) ** 3);
      style.alpha = Math.min(1, left / 0.2);
      pop.shownX = Math.round(Math.max(camera.left + half, Math.min(x, camera.left + camera.width - half)));
      pop.shownY = Math.round(Math.max(camera.top + CEILING, Math.min(y - rise, camera.top + camera.height - 24)));
      if (isResult) {
        const away = pop.shownY < camera.top + camera.height / 2 ? 1 : -1;
        while (coversEarlier(pop)) pop.shownY += away;
        layer.rect(pop.shownX - half, pop.shownY, 2 * half, PLATE_HEIGHT - 1, INK.night, 0.75 * style.alpha);
      }
      layer.text(font, text, pop.shownX, pop.shownY, style);
    }
  });
  return {
    pop: (text, x, y, colour) => add(text, x, y - 12, { colour }),
    popWound: (text, x, y) =>
      add(text, x, y - 18, { colour: INK.paper, outline: WOUND_OUTLINE, shadow: INK.night, scale: 3 }),
    popResult(text, x, y, colour) {
      const above = y - FLARE_REACH - PLATE_HEIGHT;
      add(text, x, above >= camera.top + CEILING ? above : y + FLARE_REACH + PLATE_HEIGHT / 2, { colour }, true);
    },
  };
}
