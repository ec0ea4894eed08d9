// The panel's layout, worked out once for a piece of advice, and its drawing.
import type { TextStyle } from '@lostgame/engine/render';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import type { Advice } from './advice';
import { type ControlIcon, drawIcon, ICON_HEIGHT, iconOf } from './control-icons';
import type { Place } from './placement';

const PADDING = { x: 12, y: 8 };
/** In a chamber or an arena the low panel is slim enough to lie within the floor's two rows. */
const IN_FLOOR = { padding: 4, inset: 1 };
const ICON_GAP = 3;
const SYMBOL_WIDTH = 24;
/** The room for the panel. With touch it lies between the controls, which reach further in with a second skill. */
const ROOM = {
  clear: { right: 555, width: 470 },
  touch: { right: 472, width: 320 },
  touchWithSwitch: { right: 413, width: 266 },
};
/** Pixels from each side of the screen: below the HUD, and inside the markers. */
const INSET = { top: 76, bottom: 8, side: 30 };
const FADED = { alpha: 1 };

/** A piece of advice laid out in one place. */
export interface Panel extends Place {
  readonly advice: Advice;
  readonly icons: readonly ControlIcon[];
  /** From the panel's top left. */
  readonly textX: number;
  readonly textY: number;
  readonly style: TextStyle;
}

function layOut(context: ViewContext, advice: Advice, atTop: boolean): Panel {
  const { art, input, level } = context;
  const icons = advice.controls.map((action) => iconOf(context, action));
  const textX = icons.reduce((x, icon) => x + icon.width + ICON_GAP, PADDING.x + (icons.length > 0 ? 6 : 0));
  const trim = textX + PADDING.x + (advice.symbol ? SYMBOL_WIDTH : 0);
  const touchRoom = level.skills.length > 1 && !atTop ? ROOM.touchWithSwitch : ROOM.touch;
  const room = input.device === 'touch' ? touchRoom : ROOM.clear;
  const style = { colour: INK.paper, outline: INK.night, scale: 2, wrap: room.width - trim, alpha: 1 };
  const textHeight = art.font.height(advice.text, style);
  const width = trim + art.font.width(advice.text, style);
  const inFloor = !atTop && level.kind !== 'gallery';
  const height = Math.max(ICON_HEIGHT, textHeight) + 2 * (inFloor ? IN_FLOOR.padding : PADDING.y);
  const left = Math.round(Math.min((SCREEN.width - width) / 2, room.right - width));
  const top = atTop ? INSET.top : SCREEN.height - (inFloor ? IN_FLOOR.inset : INSET.bottom) - height;
  return { left, top, width, height, advice, icons, textX, textY: Math.round((height - textHeight) / 2), style };
}

/** The places that the advice may take, the most wanted first: over the rock under her feet, then under the HUD. */
export function panelsFor(context: ViewContext, advice: Advice): readonly Panel[] {
  const high = layOut(context, advice, true);
  const panels = [layOut(context, advice, false), high, { ...high, left: INSET.side }];
  // Touch controls take the right side.
  if (context.input.device !== 'touch') panels.push({ ...high, left: SCREEN.width - INSET.side - high.width });
  return panels;
}

/** `shown` runs from 0 to 1 as it comes in; `opacity` is that of its ground. */
export function drawPanel(context: ViewContext, panel: Panel, shown: number, opacity: number): void {
  const { art, layers, view, comfort } = context;
  const { hud } = layers;
  const { left, width, height, advice, style } = panel;
  const still = comfort().reducedMotion;
  const slide = still ? 0 : Math.round((1 - shown) ** 2 * 14);
  const top = panel.top === INSET.top ? panel.top - slide : panel.top + slide;
  const glow = shown * (still ? 0.6 : 0.55 + 0.3 * Math.sin(view.elapsed * 4));
  hud.rect(left + 1, top - 1, width - 2, 1, INK.paper, glow);
  hud.rect(left + 1, top + height, width - 2, 1, INK.paper, glow);
  hud.rect(left - 1, top + 1, 1, height - 2, INK.paper, glow);
  hud.rect(left + width, top + 1, 1, height - 2, INK.paper, glow);
  FADED.alpha = shown * opacity;
  hud.nineSlice(art.hud.frame('panel'), left, top, width, height, 8, FADED);
  let x = left + PADDING.x;
  for (const icon of panel.icons) {
    drawIcon(context, icon, x, top + Math.round((height - ICON_HEIGHT) / 2), !still && view.elapsed % 1 > 0.7, shown);
    x += icon.width + ICON_GAP;
  }
  style.alpha = shown;
  hud.text(art.font, advice.text, left + panel.textX, top + panel.textY, style);
  FADED.alpha = shown;
  if (advice.symbol) hud.draw(art.hud.frame(advice.symbol), left + width - PADDING.x - 8, top + height / 2, FADED);
}
