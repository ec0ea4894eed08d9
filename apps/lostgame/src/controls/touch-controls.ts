// The on-screen controls: a direction pad under the left thumb, buttons under the right, and pause above them.
// They show only while a level is being played by touch.

import type { GameInput } from './game-input';
import './touch-controls.css';

type TouchButton = 'jump' | 'attack' | 'skill' | 'switch' | 'dash' | 'pause';

/** Which of the optional buttons a level grants, and each control's accessible name. */
export interface TouchLayout {
  readonly dash: boolean;
  readonly skill: boolean;
  readonly switch: boolean;
  readonly labels: Readonly<Record<TouchButton | 'move', string>>;
}

const DIRECTIONS = { left: 'left', right: 'right', up: 'up', down: 'down' } as const;

function part(name: string): HTMLElement {
  const element = document.createElement('div');
  element.className = `touch-${name}`;
  return element;
}

function directionPad(label: string): HTMLElement {
  const pad = part('pad');
  pad.role = 'group';
  pad.ariaLabel = label;
  pad.append(...Object.keys(DIRECTIONS).map((direction) => part(`arm touch-${direction}`)));
  return pad;
}

function button(action: TouchButton, label: string): HTMLElement {
  const element = part(`button touch-${action}`);
  element.role = 'button';
  element.ariaLabel = label;
  const icon = new Image();
  icon.src = `assets/art/icon-touch-${action}.png`;
  icon.alt = '';
  icon.draggable = false;
  element.append(icon);
  return element;
}

/** Adds the touch controls to `parent`, and returns the function that removes them. */
export function mountTouchControls(parent: HTMLElement, input: GameInput, layout: TouchLayout): () => void {
  const root = part('controls');
  const pad = directionPad(layout.labels.move);
  const granted = (['skill', 'switch', 'dash'] as const).filter((action) => layout[action]);
  const show = (): void => {
    root.hidden = input.device !== 'touch' || !input.enabled;
  };
  const disposers = [input.bindDirections(pad, DIRECTIONS), input.onDevice(show), input.onEnabled(show)];
  root.append(pad);
  for (const action of ['jump', 'attack', ...granted, 'pause'] as const) {
    const element = button(action, layout.labels[action]);
    disposers.push(input.bindButton(element, action));
    root.append(element);
  }
  show();
  parent.append(root);
  return (): void => {
    for (const dispose of disposers) dispose();
    root.remove();
  };
}
