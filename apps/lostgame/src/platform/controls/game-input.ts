import { type BindableDevice, type Bindings, createInput, type Input, isControl } from '@lostgame/engine/input';
import { Controls } from '../../rules/controls';
import { GAME_ACTIONS, type GameAction } from './bindings';

export type GameInput = Input<GameAction>;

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

/** Makes the game's one input. It follows the saved bindings, and is disabled until a level enables it. */
export function createGameInput(save: SavedBindings, host: Window = window): GameInput {
  const input = createInput(Controls, usable(save.settings.bindings), {
    carryOver: ['left', 'right', 'up', 'down'],
    cancel: 'cancel',
    host,
  });
  input.setEnabled(false);
  save.onChange(() => {
    // New bindings let go of every key, which a mere change of coins must not do.
    const bindings = usable(save.settings.bindings);
    if (JSON.stringify(bindings) !== JSON.stringify(input.bindings)) input.setBindings(bindings);
  });
  return input;
}
