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
/** Pixels: the least between two numbers on one line, and a line of digits with its outline, at scale 1. */
const NUMBER_GAP = 12;
const DIGIT_HEIGHT = 8;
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
  /** Half its width, and the height that it needs. */
  readonly half: number;
  readonly pitch: number;
  readonly from: number;
  readonly isResult: boolean;
  /** Where it was last drawn: the middle of its top. */
  shownX: number;
  shownY: number;
}

/** Seconds. */
function lifeOf({ isResult }: Pop): number {
  return isResult ? 1.7 : 0.85;
}

export function createPops(view: View, { camera }: Stage, layer: Layer, font: Font): Pops {
  const pops: Pop[] = [];
  function add(text: string, x: number, y: number, look: TextStyle, isResult = false): void {
    const style: TextStyle = { outline: INK.night, align: 'center', scale: 2, alpha: 1, ...look };
    const half = Math.ceil(font.width(text, style) / 2) + 4;
    const pitch = DIGIT_HEIGHT * (style.scale ?? 1);
    pops.push({ text, x, y, style, half, pitch, from: view.elapsed, isResult, shownX: x, shownY: y });
  }
  function coversEarlier(pop: Pop): boolean {
    for (let index = 0; pops[index] !== pop; index++) {
      const { isResult, shownX, shownY, half } = pops[index];
      if (isResult && Math.abs(shownX - pop.shownX) < half + pop.half && Math.abs(shownY - pop.shownY) < PLATE_HEIGHT)
        return true;
    }
    return false;
  }
  /** Side by side, 24 and 10 would read as 2410, so a number makes way for those after it: upward, if there is room. */
  function makeWay(index: number, upward = true): void {
    const pop = pops[index];
    const from = pop.shownY;
    for (let later = pops.length - 1; later > index; later--) {
      const { isResult, shownX, shownY, half, pitch } = pops[later];
      const beside = Math.abs(shownX - pop.shownX) < half + pop.half + NUMBER_GAP;
      if (isResult || !beside || pop.shownY <= shownY - pop.pitch || pop.shownY >= shownY + pitch) continue;
      pop.shownY = upward ? shownY - pop.pitch : shownY + pitch;
      later = pops.length;
    }
    if (!upward || pop.shownY >= Math.round(camera.top + CEILING)) return;
    pop.shownY = from;
    makeWay(index, false);
  }
  function place(pop: Pop): void {
    const { x, y, style, half, isResult } = pop;
    const age = view.elapsed - pop.from;
    const rise = (isResult ? 0.4 : 1) * RISE.pixels * (1 - (1 - Math.min(1, age / RISE.seconds)) ** 3);
    style.alpha = Math.min(1, (lifeOf(pop) - age) / 0.2);
    pop.shownX = Math.round(Math.max(camera.left + half, Math.min(x, camera.left + camera.width - half)));
    pop.shownY = Math.round(Math.max(camera.top + CEILING, Math.min(y - rise, camera.top + camera.height - 24)));
    const away = pop.shownY < camera.top + camera.height / 2 ? 1 : -1;
    while (isResult && coversEarlier(pop)) pop.shownY += away;
  }
  view.system('draw', function drawPops(): void {
    let kept = 0;
    // Rewind undoes what they tell of.
    for (const pop of pops) if (!view.world.rewinding && view.elapsed - pop.from < lifeOf(pop)) pops[kept++] = pop;
    pops.length = kept;
    pops.forEach(place);
    for (let index = pops.length - 1; index >= 0; index--) if (!pops[index].isResult) makeWay(index);
    for (const { text, style, half, isResult, shownX, shownY } of pops) {
      if (isResult) layer.rect(shownX - half, shownY, 2 * half, PLATE_HEIGHT - 1, INK.night, 0.75 * (style.alpha ?? 1));
      layer.text(font, text, shownX, shownY, style);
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
