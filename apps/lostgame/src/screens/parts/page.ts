// The pieces that most screens share.
import { button, type Child, element, type Label } from '@lostgame/ui';
import { type BackdropName, createBackdrop } from '../backdrops';
import type { Menus } from '../shell/menus';
import { art } from './art';
import './page.css';

/** A whole screen: a living backdrop, and the parts laid out over it inside the safe area. */
export function page(className: string, backdrop: BackdropName | undefined, ...parts: readonly Child[]): HTMLElement {
  return element('div', className, backdrop && createBackdrop(backdrop), element('div', 'page', ...parts));
}

/** Marks a part to fly in from one side with its screen's entrance. */
export function flying<Part extends HTMLElement>(from: 'top' | 'bottom' | 'left' | 'right', part: Part): Part {
  part.dataset.fly = from;
  return part;
}

/** The strip along the bottom, whose ends are the lower corners. */
export function footer(left: Child, middle?: Child, right?: Child): HTMLElement {
  const places = [left, middle, right].map((part) => element('div', {}, part));
  return flying('bottom', element('div', 'footer', ...places));
}

export function backButton({ ui, t }: Menus, onPress: () => void, isDefault = false): HTMLElement {
  return button(ui, { label: () => t('button.back'), isBack: true, isDefault, onPress });
}

/** Words on a banner, centred on the upper third line. */
export function caption(screen: 'pause' | 'gameover' | 'victory', words: () => string): HTMLElement {
  const text = element('span', { style: () => `--letters: ${words().length}` }, words);
  const banner = element('h1', `caption caption-${screen}`, art(`banner-${screen}`), text);
  return flying('top', banner);
}

/** A screen's heading, with an optional smaller line under it. */
export function heading(title: Label, subtitle?: Label): HTMLElement {
  return element('div', 'heading', element('h1', {}, title), subtitle && element('p', {}, subtitle));
}
