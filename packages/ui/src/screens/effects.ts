// The simple effects. Screens lie on a black ground, so fading one out fades to black.
import { animated, type Effect } from './transition';

function screenEffect(ms: number, keyframes: PropertyIndexedKeyframes, easing: string): Effect {
  return animated(ms, (screen) => [screen.animate(keyframes, { duration: ms, easing, fill: 'both' })]);
}

/** Fades a screen up. */
export function fadeIn(ms = 300): Effect {
  return screenEffect(ms, { opacity: [0, 1] }, 'ease-out');
}

/** Fades a screen away. */
export function fadeOut(ms = 200): Effect {
  return screenEffect(ms, { opacity: [1, 0] }, 'ease-in');
}

/** 71 % of the reference length reaches the corners. */
const IRIS = ['circle(0% at 50% 50%)', 'circle(71% at 50% 50%)'];

/** Opens a screen from a point in its middle. */
export function irisIn(ms = 450): Effect {
  return screenEffect(ms, { clipPath: IRIS }, 'ease-in');
}

/** Closes a screen to a point in its middle. */
export function irisOut(ms = 350): Effect {
  return screenEffect(ms, { clipPath: [...IRIS].reverse() }, 'ease-out');
}

const OFFSTAGE: Readonly<Record<string, string | undefined>> = {
  top: '0 -60vh',
  bottom: '0 50vh',
  left: '-60vw 0',
  right: '60vw 0',
};

/** The share of the effect's time over which the starts are spread. */
const STAGGER = 0.35;

/** Flies in, one after another, the parts of a screen marked `data-fly`: `top`, `bottom`, `left` or `right`. */
export function flyIn(ms = 600): Effect {
  return animated(ms, (screen) => {
    const parts = [...screen.querySelectorAll<HTMLElement>('[data-fly]')];
    return parts.map((part, index) =>
      part.animate(
        { translate: [OFFSTAGE[part.dataset.fly ?? ''] ?? '0 0', '0 0'], opacity: [0, 1] },
        {
          delay: (ms * STAGGER * index) / parts.length,
          duration: ms * (1 - STAGGER),
          easing: 'cubic-bezier(0.3, 0.7, 0.4, 1.15)',
          fill: 'backwards',
        },
      ),
    );
  });
}
