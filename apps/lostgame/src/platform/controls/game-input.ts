import type { PlayerInput } from '@lostgame/engine';
import type { PointerSpace } from '@lostgame/engine/input';
import {
  type BindableDevice,
  type Bindings,
  createInput,
  type Input,
  isControl,
  MOUSE,
  PAD_AXIS,
} from '@lostgame/engine/input';
import { Controls } from '../../rules/controls';
import { GAME_ACTIONS, type GameAction } from './bindings';

export type GameInput = Input<GameAction, PlayerInput, (typeof Controls.axes)[number]> & {
  /** Whether the last attack in play was made with the mouse. A click in a menu is none. */
  readonly attackedByMouse: boolean;
};

/** The part of the save that the input follows. */
interface SavedBindings {
  readonly settings: { readonly bindings: Bindings<GameAction> };
  onChange(listener: () => void): void;
}

/** A save may name controls that no device has. They could never be pressed, so they count as empty slots. */
function usable(saved: Bindings<GameAction>): Bindings<GameAction> {
  function known(device: BindableDevice): Record<GameAction, readonly string[]> {
    const table = { ...saved[device] };
    for (const action of GAME_ACTIONS) table[action] = table[action].filter((control) => isControl(device, control));
    return table;
  }
  return { keyboard: known('keyboard'), pad: known('pad') };
}

/** The mouse's buttons are not the player's to rebind: the left one attacks, and the right one cancels an aim. */
function withMouse({ keyboard, pad }: Bindings<GameAction>): Bindings<GameAction | 'cancel'> {
  return {
    keyboard: { ...keyboard, attack: [...keyboard.attack, MOUSE.left], cancel: [MOUSE.right] },
    pad: { ...pad, cancel: [] },
  };
}

/** Analog input is passed on only while it aims. A resting mouse then steers nothing, and replays stay small. */
function onlyAiming(frame: PlayerInput, byMouse: boolean): PlayerInput {
  if (typeof frame === 'number') return frame;
  const { buttons, axes, pointer } = frame;
  if (!(buttons & Controls.bit('attack'))) return buttons;
  if (byMouse && pointer) return { buttons, pointer };
  return axes ? { buttons, axes } : buttons;
}

/** Makes the game's one input. It follows the saved bindings, and is disabled until a level enables it. */
export function createGameInput(save: SavedBindings, host: Window = window): GameInput {
  let bindings = usable(save.settings.bindings);
  const input = createInput(Controls, withMouse(bindings), {
    carryOver: ['left', 'right', 'up', 'down'],
    cancel: 'cancel',
    axes: { stickX: PAD_AXIS.leftX, stickY: PAD_AXIS.leftY },
    host,
  });
  input.setEnabled(false);
  save.onChange(() => {
    // New bindings let go of every key, which a mere change of coins must not do.
    const saved = usable(save.settings.bindings);
    if (JSON.stringify(saved) === JSON.stringify(bindings)) return;
    bindings = saved;
    input.setBindings(withMouse(saved));
  });

  let mouseIsLatest = false;
  const notePointer = ({ pointerType }: PointerEvent): void => {
    mouseIsLatest = pointerType === 'mouse';
  };
  host.addEventListener('pointerdown', notePointer, true);
  input.onControl(({ down, actions }): void => {
    if (down && actions.includes('attack')) mouseIsLatest = false;
  });
  let attackedByMouse = false;
  function sample(stage?: PointerSpace): PlayerInput {
    const frame = input.sample(stage);
    const buttons = typeof frame === 'number' ? frame : frame.buttons;
    if (buttons & Controls.bit('attack')) attackedByMouse = mouseIsLatest;
    return onlyAiming(frame, mouseIsLatest);
  }
  return Object.create(input, {
    bindings: { get: () => bindings },
    attackedByMouse: { get: () => attackedByMouse },
    sample: { value: sample },
  });
}
