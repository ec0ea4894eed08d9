import { createInput, type Input } from '@lostgame/engine/input';
import type { Save } from '../../campaign/save';
import { Controls } from '../../rules/controls';
import type { GameAction } from './bindings';

export type GameInput = Input<GameAction>;

/** Makes the game's one input. It follows the saved bindings, and is disabled until a level enables it. */
export function createGameInput(save: Pick<Save, 'settings' | 'onChange'>, host: Window = window): GameInput {
  const input = createInput(Controls, save.settings.bindings, { carryOver: ['left', 'right', 'up', 'down'], host });
  input.setEnabled(false);
  save.onChange(() => {
    // New bindings let go of every key, which a mere change of coins must not do.
    const { bindings } = save.settings;
    if (JSON.stringify(bindings) !== JSON.stringify(input.bindings)) input.setBindings(bindings);
  });
  return input;
}
