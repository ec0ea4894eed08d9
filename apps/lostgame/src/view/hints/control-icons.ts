// Pictures of the keys, mouse or pad buttons or touch controls that an action is bound to on the device in use.
import { PAD } from '@lostgame/engine/input';
import type { GameAction } from '../../platform/controls';
import { controlName } from '../../platform/controls/control-name';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

export const ICON_HEIGHT = 22;

const ARROW_KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

function padPictures(): ReadonlyMap<string, string> {
  return new Map([
    [PAD.south, 'south'],
    [PAD.east, 'east'],
    [PAD.west, 'west'],
    [PAD.north, 'north'],
    [PAD.leftBumper, 'lb'],
    [PAD.rightBumper, 'rb'],
    [PAD.leftTrigger, 'lt'],
    [PAD.rightTrigger, 'rt'],
    [PAD.select, 'select'],
    [PAD.start, 'start'],
    [PAD.up, 'dpad-up'],
    [PAD.down, 'dpad-down'],
    [PAD.left, 'dpad-left'],
    [PAD.right, 'dpad-right'],
  ]);
}

/** A picture from the HUD atlas, a key cap with a picture or a word on it, or nothing if the action is unbound. */
export interface ControlIcon {
  readonly width: number;
  readonly picture?: string;
  readonly cap?: boolean;
  readonly label?: string;
}

export function iconOf({ input, art, messages }: ViewContext, action: GameAction): ControlIcon {
  if (input.device === 'touch') {
    const picture = [`touch/${action}`, `pad/dpad-${action}`].find((name) => art.hud.has(name)) ?? 'touch/pause';
    return { width: ICON_HEIGHT, picture };
  }
  if (action === 'attack' && input.device === 'keyboard' && input.attackedByMouse)
    return { width: ICON_HEIGHT, picture: 'mouse/left' };
  const [control] = input.bindings[input.device][action];
  if (control === undefined) return { width: ICON_HEIGHT, cap: true, label: '?' };
  const button = input.device === 'pad' ? padPictures().get(control) : undefined;
  if (button) return { width: ICON_HEIGHT, picture: `pad/${button}` };
  if (control in ARROW_KEYS) return { width: ICON_HEIGHT, cap: true, picture: `arrow/${ARROW_KEYS[control]}` };
  const label = controlName({ input, t: messages.t }, input.device, control);
  return { width: Math.max(ICON_HEIGHT, art.keyFont.width(label) + 12), cap: true, label };
}

const FADED = { alpha: 1 };
const LABEL = { colour: INK.night, align: 'center' as const, alpha: 1 };

/** (x, y) is the icon's top left. A pressed cap sits lower. */
export function drawIcon(
  { art, layers }: ViewContext,
  icon: ControlIcon,
  x: number,
  y: number,
  pressed: boolean,
  alpha: number,
): void {
  const { hud } = layers;
  FADED.alpha = alpha;
  LABEL.alpha = alpha;
  const sink = pressed ? 1 : 0;
  const middle = x + icon.width / 2;
  if (icon.cap)
    hud.nineSlice(art.hud.frame(pressed ? 'key-cap-down' : 'key-cap'), x, y, icon.width, ICON_HEIGHT, 5, FADED);
  if (icon.picture)
    hud.draw(art.hud.frame(icon.picture), middle, y + ICON_HEIGHT / 2 + sink - (icon.cap ? 1 : 0), FADED);
  if (icon.label) hud.text(art.keyFont, icon.label, middle, y + sink, LABEL);
}
