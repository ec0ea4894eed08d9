// For tests: a page with a keyboard, pads and fingers, and an input listening to it.

import { setMaxListeners } from 'node:events';
import { defineActions } from '../core/actions';
import { PAD } from './bindings';
import { createInput } from './input';
import type { Input } from './types';

// Node warns of more than ten listeners on one signal, which is ordinary in a page.
setMaxListeners(50);

export const Moves = defineActions(['left', 'right', 'up', 'down', 'jump', 'cancel']);

export type Move = keyof typeof BINDINGS.keyboard;

export const BINDINGS = {
  keyboard: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['KeyW'],
    down: ['KeyS'],
    jump: ['Space', 'KeyZ'],
    pause: ['Escape'],
  },
  pad: {
    left: [PAD.left, PAD.stickLeft],
    right: [PAD.right, PAD.stickRight],
    up: [PAD.up],
    down: [PAD.down],
    jump: [PAD.south],
    pause: [PAD.start],
  },
};

interface FakePad {
  axes: number[];
  readonly buttons: { pressed: boolean }[];
}

/** Sends an event with these fields, and returns it. */
export function send(target: EventTarget, type: string, fields: object = {}): Event {
  const event = Object.assign(new Event(type, { cancelable: true }), fields);
  target.dispatchEvent(event);
  return event;
}

/** An element 100 px square at the page's corner. */
export function fakeElement(): HTMLElement {
  const box = { left: 0, top: 0, width: 100, height: 100 };
  const element = Object.assign(new EventTarget(), { style: {}, dataset: {}, getBoundingClientRect: () => box });
  return element as unknown as HTMLElement;
}

export class FakePage extends EventTarget {
  pads: (FakePad | null)[] = [null];
  readonly navigator: object;
  readonly input: Input<Move>;

  constructor(navigator: object = {}, cancel?: 'cancel') {
    super();
    this.navigator = { getGamepads: () => this.pads, ...navigator };
    this.input = createInput(Moves, BINDINGS, {
      host: this as unknown as Window,
      carryOver: ['left', 'right'],
      cancel,
    });
  }

  keyDown(code: string, fields: object = {}): Event {
    return send(this, 'keydown', { code, key: code, ...fields });
  }

  keyUp(code: string): Event {
    return send(this, 'keyup', { code });
  }

  tap(code: string): void {
    this.keyDown(code);
    this.keyUp(code);
  }

  plugIn(mapping = 'standard', buttonCount = 17, axes = [0, 0, 0, 0]): FakePad {
    const buttons = Array.from({ length: buttonCount }, () => ({ pressed: false }));
    const pad = { id: `pad ${mapping}`, index: this.pads.length, connected: true, mapping, buttons, axes };
    this.pads.push(pad);
    return pad;
  }

  /** Samples one tick, and names the actions that are down. */
  tick(): string {
    return Moves.unpack(this.input.sample()).join(' ');
  }

  ticks(count: number): string[] {
    return Array.from({ length: count }, () => this.tick());
  }
}
