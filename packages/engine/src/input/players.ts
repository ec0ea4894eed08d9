import { type InputFrame, MAX_PLAYERS, type PlayerInput, playersOf } from '../core/input-frame';
import type { InputSource } from './types';

/** One source of frames for one to four players, in this order. Enabling or resetting it does so for each of them. */
export function joinPlayers(players: readonly InputSource<PlayerInput>[]): InputSource<PlayerInput[]> {
  if (players.length < 1 || players.length > MAX_PLAYERS) {
    throw new RangeError(`A game has 1 to ${MAX_PLAYERS} players, not ${players.length}.`);
  }
  return {
    sample: (stage) => players.map((player) => player.sample(stage)),
    setEnabled(enabled: boolean): void {
      for (const player of players) player.setEnabled?.(enabled);
    },
    reset(): void {
      for (const player of players) player.reset?.();
    },
    takeOver(last: InputFrame): void {
      for (const [index, player] of players.entries()) player.takeOver?.(playersOf(last)[index] ?? 0);
    },
  };
}
