import { element, live } from '../core/element';
import { makeControl, steer, type Ui } from '../core/ui';
import type { ValueOptions } from './value';

/** A slider's range and wording. */
export interface SliderOptions extends ValueOptions<number> {
  /** 0 by default. */
  readonly min?: number;
  /** 1 by default. */
  readonly max?: number;
  /** A twentieth of the range by default. */
  readonly step?: number;
  /** A percentage by default. */
  readonly format?: (value: number) => string;
}

/** CSS pixels that a finger must move sideways before it drags. */
const DRAG_THRESHOLD = 10;

/** A mouse drags at once. A finger may have come to scroll, so it counts only when it taps or moves sideways. */
function followPointer(grip: HTMLElement, moveTo: (event: MouseEvent) => void): void {
  let start: PointerEvent | undefined;
  let dragging = false;
  grip.addEventListener('pointerdown', (event): void => {
    start = event;
    dragging = event.pointerType === 'mouse' && event.button === 0;
    if (dragging) moveTo(event);
    if (event.isTrusted) grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener('pointermove', (event): void => {
    if (!start || !grip.hasPointerCapture(event.pointerId)) return;
    const across = Math.abs(event.clientX - start.clientX);
    dragging ||= across > DRAG_THRESHOLD && across > 2 * Math.abs(event.clientY - start.clientY);
    if (dragging) moveTo(event);
  });
  grip.addEventListener('click', (event): void => {
    if (start && !dragging) moveTo(event);
  });
}

/** A labelled slider. Left and right step it; the pointer drags it. The theme gets the variable `--ui-fraction`. */
export function slider(ui: Ui, options: SliderOptions): HTMLElement {
  const { label, get, min = 0, max = 1, step = (max - min) / 20 } = options;
  const { format = (value: number): string => `${Math.round(value * 100)}%` } = options;
  const shown = (): string => format(get());
  const track = element('span', 'ui-track', element('span', 'ui-track-fill'), element('span', 'ui-knob'));
  const grip = element('span', 'ui-grip', track);
  const row = element(
    'div',
    {
      class: 'ui-row ui-slider',
      role: 'slider',
      'aria-label': label,
      'aria-valuemin': min,
      'aria-valuemax': max,
      'aria-valuenow': get,
      'aria-valuetext': shown,
    },
    element('span', 'ui-row-label', label),
    grip,
    element('span', 'ui-row-value', shown),
  );
  live(row, (): void => row.style.setProperty('--ui-fraction', String((get() - min) / (max - min))));

  function change(wanted: number): void {
    const stepped = min + Math.round((wanted - min) / step) * step;
    // Rounded, so that three steps of 0.1 are 0.3.
    const value = Number(Math.min(max, Math.max(min, stepped)).toPrecision(12));
    if (value === get()) return;
    options.set(value);
    ui.refresh();
    ui.sound('change');
  }

  makeControl(ui, row);
  steer(row, (direction): boolean => {
    if (direction === 'up' || direction === 'down') return false;
    change(get() + (direction === 'left' ? -step : step));
    return true;
  });
  row.addEventListener('keydown', ({ code }): void => {
    if (code === 'Home' || code === 'End') change(code === 'Home' ? min : max);
  });
  followPointer(grip, (event): void => {
    row.focus({ preventScroll: true });
    const { left, width } = track.getBoundingClientRect();
    change(min + ((event.clientX - left) / width) * (max - min));
  });
  return row;
}
