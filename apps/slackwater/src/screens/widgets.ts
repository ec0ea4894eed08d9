// Small pieces that several screens share.
import { TICKS_PER_SECOND } from '@lostgame/engine';
import { button, type Child, element, type Screen, slider } from '@lostgame/ui';
import type { Game } from './game';

/** Ticks as seconds with tenths, rounded up so that a time never looks better than a target it missed. */
export function formatTime(ticks: number): string {
  return (Math.ceil((ticks * 10) / TICKS_PER_SECOND) / 10).toFixed(1);
}

/** One of the pictures of art/icons.art.ts. */
export function icon(name: string): HTMLElement {
  return element('img', { class: `icon ${name}`, src: `assets/art/${name}.png`, alt: '', draggable: 'false' });
}

/** Three stars, of which `count` are lit. */
export function stars(count: number): HTMLElement {
  const each = [0, 1, 2].map((index) =>
    element('span', { class: index >= count && 'unlit', style: `--index: ${index}` }, icon('star')),
  );
  return element('span', { class: 'stars', role: 'img', 'aria-label': `${count} of 3 stars` }, ...each);
}

/** A screen that is one panel with a heading. */
export function panel(name: string, heading: string, ...children: Child[]): Screen {
  const section = element('section', { class: 'panel', 'data-fly': 'top' }, element('h1', {}, heading), ...children);
  return { name, element: element('div', `centred ${name}`, section) };
}

/** Sliders for the music and the effects. */
export function volumeSliders({ ui, save }: Game): HTMLElement[] {
  return (['music', 'effects'] as const).map((bus) =>
    slider(ui, {
      label: bus === 'music' ? 'Music' : 'Effects',
      step: 0.1,
      get: () => save.data[bus],
      set: (volume) => save.update((data) => ({ ...data, [bus]: volume })),
    }),
  );
}

/** Closes the top screen. */
export function backButton({ ui, screens }: Game): HTMLElement {
  return button(ui, { label: 'Back', isBack: true, onPress: () => screens.pop() });
}
