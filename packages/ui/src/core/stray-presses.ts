// A stray press is one that was meant for the screen or dialog before: the second half of a double tap, or one more
// of a run of impatient taps. Only presses that repeat the last one are held back, so a quick press elsewhere works.

import { controlsIn } from '../focus/focus';
import type { Clock } from '../time/clock';
import { element } from './element';
import { onLayerChange } from './layer-change';

/** The longest gap between the taps of a double tap, as most systems set it. */
const TAP_GAP_MS = 500;
/** Keys repeat faster, and a deliberate press needs no time for aiming. */
const KEY_GAP_MS = 300;
/** Nobody reacts to a new layer sooner than this. */
const REACTION_MS = 200;
/** Someone still pressing this long after a layer appeared has seen it, and wants to get past it. */
const MAX_GUARD_MS = 1000;
/** How far apart, in CSS pixels, two taps still count as one place. */
const TAP_RADIUS = 40;

interface Tap {
  readonly x: number;
  readonly y: number;
  /** False for a tap on bare ground, such as one that skips a logo. The next may land anywhere. */
  readonly aimed: boolean;
}

/**
 * Covers the place of the last tap when the layer changes. The cover is a real element, so it works for any content,
 * and a test tool that waits until a control can be hit waits for it too.
 */
export function guardAgainstStrayTaps(root: HTMLElement, clock: Clock, signal: AbortSignal): void {
  const cover = element('div', { class: 'ui-tap-guard', 'aria-hidden': true });
  let last: Tap | undefined;
  let tappedAt = -Infinity;
  let changedAt = -Infinity;
  /** True while a pointer is down that landed on the cover or on an earlier layer. */
  let straying = false;
  let down = false;
  let cancelRemoval: (() => void) | undefined;

  function coverFor(ms: number): void {
    cancelRemoval?.();
    cover.remove();
    // A level has no controls, and its touch buttons must work at once.
    if (!last || ms <= 0 || controlsIn(root).length === 0) return;
    const { left, top } = root.getBoundingClientRect();
    const size = `width: ${2 * TAP_RADIUS}px; height: ${2 * TAP_RADIUS}px`;
    const spot = `left: ${last.x - left - TAP_RADIUS}px; top: ${last.y - top - TAP_RADIUS}px; ${size}`;
    cover.style.cssText = `position: absolute; z-index: 1000; touch-action: none; ${last.aimed ? spot : 'inset: 0'}`;
    root.append(cover);
    cancelRemoval = clock.after(ms, () => cover.remove());
  }

  /** Tapping on in one place never answers a question, nor changes what a skipped screen happened to hide. */
  function keepsStraying({ clientX, clientY }: PointerEvent): boolean {
    if (clock.now() - changedAt < MAX_GUARD_MS) return true;
    if (!last || Math.hypot(clientX - last.x, clientY - last.y) > TAP_RADIUS) return false;
    return !last.aimed || root.querySelector('.ui-modal') !== null;
  }

  function onDown(event: PointerEvent): void {
    const { target, clientX: x, clientY: y } = event;
    down = true;
    straying = target === cover && keepsStraying(event);
    if (target === cover && !straying) return;
    tappedAt = clock.now();
    if (!straying) last = { x, y, aimed: target instanceof Element && target.closest('[data-control]') !== null };
  }

  /** A finger's click goes to whatever is under it when it lifts, so the cover has to be there then. */
  function onUp(): void {
    if (down && (straying || !cover.isConnected)) tappedAt = clock.now();
    if (straying) coverFor(TAP_GAP_MS);
    down = straying = false;
  }

  function onChange(): void {
    changedAt = clock.now();
    straying = down;
    const left = tappedAt + TAP_GAP_MS - changedAt;
    coverFor(left > 0 ? Math.max(left, REACTION_MS) : 0);
  }

  // On the page, because a level's touch button may have left the root by the time its finger lifts.
  const page = root.ownerDocument;
  root.addEventListener('pointerdown', onDown, { capture: true, signal });
  for (const type of ['pointerup', 'pointercancel']) page.addEventListener(type, onUp, { capture: true, signal });
  onLayerChange(root, onChange, signal);
}

/**
 * Returns a function to call for each press of a key or pad button, with the clock's time of the press. It answers
 * true if the press repeats one that an earlier layer had.
 */
export function watchForStrayKeys(
  root: HTMLElement,
  clock: Clock,
  signal: AbortSignal,
): (key: string, at: number) => boolean {
  let last: { readonly key: string; readonly at: number } | undefined;
  /** When the layer changed, if no press has been accepted since. */
  let changedAt = -Infinity;

  function onChange(): void {
    changedAt = clock.now();
  }

  onLayerChange(root, onChange, signal);
  return (key: string, at: number): boolean => {
    const stray = last?.key === key && at - last.at < KEY_GAP_MS && at - changedAt < MAX_GUARD_MS;
    last = { key, at };
    if (!stray) changedAt = -Infinity;
    return stray;
  };
}
