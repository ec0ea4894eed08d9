// The on-screen controls: a direction pad under the left thumb, buttons under the right, and pause above them.
// They show only while a level is being played by touch. A moving mouse brings up the pause button alone.

import type { GameInput } from './game-input';
import { giveWay, type Spot } from './give-way';
import './touch-controls.css';

type TouchButton = 'jump' | 'attack' | 'skill' | 'switch' | 'dash' | 'pause' | 'retry';

/** Which of the optional buttons a level grants, and each control's accessible name. */
export interface TouchLayout {
  readonly dash: boolean;
  readonly skill: boolean;
  readonly switch: boolean;
  readonly retry: boolean;
  readonly labels: Readonly<Record<TouchButton | 'move', string>>;
}

const DIRECTIONS = { left: 'left', right: 'right', up: 'up', down: 'down' } as const;

/** `radius` is the CSS pixels of a full drag. The attack button is at least this far from the screen's edges. */
const AIM_DRAG = { x: 'dragX', y: 'dragY', action: 'attack', radius: 84 } as const;

const SIZES: Readonly<Record<TouchButton, string>> = {
  jump: 'large',
  attack: 'large',
  skill: 'medium',
  dash: 'medium',
  switch: 'small',
  pause: 'small',
  retry: 'small',
};

function picture(name: string, className: string): HTMLElement {
  return Object.assign(new Image(), { src: `assets/art/${name}.png`, className, alt: '', draggable: false });
}

function control(className: string, role: string, label: string, pictures: HTMLElement[]): HTMLElement {
  const element = document.createElement('div');
  element.className = className;
  element.setAttribute('role', role);
  element.setAttribute('aria-label', label);
  element.append(...pictures);
  return element;
}

function directionPad(label: string): HTMLElement {
  const arms = Object.keys(DIRECTIONS).map((direction) => picture('touch-arm', `touch-arm touch-${direction}`));
  return control('touch-pad', 'group', label, [picture('touch-pad', 'touch-face'), ...arms]);
}

function button(action: TouchButton, label: string): HTMLElement {
  const size = `touch-${SIZES[action]}`;
  const pictures = [picture(size, 'touch-face'), picture(`icon-touch-${action}`, 'touch-icon')];
  return control(`touch-button ${size} touch-${action}`, 'button', label, pictures);
}

/** Adds the touch controls to `parent`, and returns the function that removes them. */
export function mountTouchControls(
  parent: HTMLElement,
  input: GameInput,
  layout: TouchLayout,
  keptInSight: () => readonly Spot[],
): () => void {
  const root = Object.assign(document.createElement('div'), { className: 'touch-controls' });
  const pad = directionPad(layout.labels.move);
  // A drag from a ball, or from anywhere else on the picture, aims as one from the attack button does.
  const field = Object.assign(document.createElement('div'), { className: 'touch-field' });
  const granted = (['skill', 'switch', 'dash', 'retry'] as const).filter((action) => layout[action]);
  let pointing = false;
  const show = (): void => {
    const byTouch = input.device === 'touch';
    root.hidden = !(byTouch || pointing) || !input.enabled;
    root.toggleAttribute('data-mouse', pointing && !byTouch);
  };
  const point = (now: boolean): void => {
    if (now === pointing) return;
    pointing = now;
    show();
  };
  const onMove = (event: PointerEvent): void => point(event.pointerType === 'mouse');
  parent.addEventListener('pointermove', onMove);
  const disposers = [
    input.bindDirections(pad, DIRECTIONS),
    input.bindStick(field, AIM_DRAG),
    input.onDevice(show),
    input.onEnabled(show),
    input.onControl(() => point(false)),
    (): void => parent.removeEventListener('pointermove', onMove),
  ];
  root.append(field, pad);
  for (const action of ['jump', 'attack', ...granted, 'pause'] as const) {
    const element = button(action, layout.labels[action]);
    disposers.push(action === 'attack' ? input.bindStick(element, AIM_DRAG) : input.bindButton(element, action));
    root.append(element);
  }
  disposers.push(giveWay(root, keptInSight));
  show();
  parent.append(root);
  return (): void => {
    for (const dispose of disposers) dispose();
    root.remove();
  };
}
