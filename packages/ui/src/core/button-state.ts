// The state machine behind every button. Buttons belong to a group, which lets one press through at a time and
// rations flashes, so neither mashing one button nor hitting two together can double an action or strobe the screen.
import type { Clock } from '../time/clock';

/** What a button looks like at this moment. */
export type ButtonLook = 'neutral' | 'hover' | 'hit';

/** How a press is acknowledged: one blink, or a short rapid one. */
export type Blink = 'once' | 'rapid';

/** What a button's state machine reports to. */
export interface ButtonStateOptions {
  readonly blink?: Blink;
  /** Called whenever the look changes. */
  readonly onLook: (look: ButtonLook) => void;
  /** Called once per accepted press, when the blink is over. */
  readonly onAction: () => void;
}

/** One button's state. */
export interface ButtonState {
  readonly look: ButtonLook;
  /** The pointer or the focus came or went. */
  setHighlighted(highlighted: boolean): void;
  /** Starts the blink. False when a button of the group is blinking already. */
  press(): boolean;
}

/** Buttons that share one press at a time. */
export interface ButtonGroup {
  /** True from a press until its action. */
  readonly busy: boolean;
  add(options: ButtonStateOptions): ButtonState;
}

/** Each flash is lit for `ms`, then dark for as long. */
const BLINKS = { once: { flashes: 1, ms: 70 }, rapid: { flashes: 3, ms: 45 } } as const;
const MAX_FLASHES_PER_SECOND = 3;

/** Makes a group of button state machines. While `reducedMotion` answers true, blinks are a steady highlight. */
export function createButtonGroup(clock: Clock, reducedMotion: () => boolean = (): boolean => false): ButtonGroup {
  let busy = false;
  let flashTimes: number[] = [];

  /** Books the flashes of a blink, or refuses them all. */
  function mayFlash(blink: Blink): boolean {
    const { flashes, ms } = BLINKS[blink];
    const now = clock.now();
    flashTimes = flashTimes.filter((time) => now - time <= 1000);
    if (reducedMotion() || flashTimes.length + flashes > MAX_FLASHES_PER_SECOND) return false;
    for (let flash = 0; flash < flashes; flash++) flashTimes.push(now + flash * 2 * ms);
    return true;
  }

  function add({ blink = 'once', onLook, onAction }: ButtonStateOptions): ButtonState {
    let look: ButtonLook = 'neutral';
    let highlighted = false;
    let pressed = false;

    function show(next: ButtonLook): void {
      if (next === look) return;
      look = next;
      onLook(look);
    }

    const rest = (): void => show(highlighted ? 'hover' : 'neutral');

    return {
      get look(): ButtonLook {
        return look;
      },
      setHighlighted(value: boolean): void {
        highlighted = value;
        if (!pressed) rest();
      },
      press(): boolean {
        if (busy) return false;
        busy = pressed = true;
        const { flashes, ms } = BLINKS[blink];
        if (mayFlash(blink)) {
          show('hit');
          for (let step = 1; step < flashes * 2; step++) {
            clock.after(step * ms, (): void => show(step % 2 === 0 ? 'hit' : 'hover'));
          }
        } else {
          // The limit on flashes a second has been reached, so the button does not blink.
          show(reducedMotion() ? 'hit' : 'hover');
        }
        clock.after(flashes * 2 * ms, (): void => {
          busy = pressed = false;
          rest();
          onAction();
        });
        return true;
      },
    };
  }

  return {
    get busy(): boolean {
      return busy;
    },
    add,
  };
}
