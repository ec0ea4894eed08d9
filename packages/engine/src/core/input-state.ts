// What a world remembers of its input: the last frame, and the presses and releases that no system has seen yet.
import { type InputFrame, longForm, MAX_PLAYERS, type PointerPosition, playersOf } from './input-frame';

/** The arrays and points in it are replaced and never changed, so snapshots share them. */
export interface PlayerState {
  held: number;
  pressed: number;
  released: number;
  /** Undefined while every axis is 0. */
  axes?: readonly number[];
  pointer?: PointerPosition;
}

/** JSON data. Whatever is at rest is left out, so frames that mean the same give the same hash in any form. */
export interface SavedInput extends Readonly<PlayerState> {
  /** The players after the first. */
  readonly others?: readonly Readonly<PlayerState>[];
}

const AT_REST: Readonly<PlayerState> = { held: 0, pressed: 0, released: 0, axes: undefined, pointer: undefined };

function withoutTrailingZeros(axes: readonly number[]): readonly number[] | undefined {
  const count = axes.findLastIndex((value) => value !== 0) + 1;
  return count > 0 ? axes.slice(0, count) : undefined;
}

function isActive({ held, pressed, released, axes, pointer }: PlayerState): boolean {
  return (held | pressed | released) !== 0 || axes !== undefined || pointer !== undefined;
}

function savePlayer({ held, pressed, released, axes, pointer }: PlayerState): PlayerState {
  return { held, pressed, released, ...(axes && { axes }), ...(pointer && { pointer }) };
}

export class InputState {
  readonly players: readonly PlayerState[] = Array.from({ length: MAX_PLAYERS }, () => ({ ...AT_REST }));

  /** `frame` must come from `acceptFrame`. */
  take(frame: InputFrame): void {
    const inputs = playersOf(frame);
    for (let index = 0; index < MAX_PLAYERS; index++) {
      const player = this.players[index];
      const { buttons, axes, pointer } = longForm(inputs[index] ?? 0);
      player.pressed |= buttons & ~player.held;
      player.released |= player.held & ~buttons;
      player.held = buttons;
      player.axes = axes && withoutTrailingZeros(axes);
      player.pointer = pointer;
    }
  }

  /** Call it once systems have had their chance to see the presses and releases. */
  clearEdges(): void {
    for (const player of this.players) {
      player.pressed = 0;
      player.released = 0;
    }
  }

  save(): SavedInput {
    const first = savePlayer(this.players[0]);
    const count = this.players.findLastIndex(isActive) + 1;
    return count > 1 ? { ...first, others: this.players.slice(1, count).map(savePlayer) } : first;
  }

  load({ others = [], ...first }: SavedInput): void {
    for (const [index, player] of this.players.entries()) {
      Object.assign(player, AT_REST, index === 0 ? first : others[index - 1]);
    }
  }
}
