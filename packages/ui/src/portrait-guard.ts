// Covers the page while the window is no wider than it is high. It watches the size, not the orientation event,
// which phones miss and desktops never send.
import { element, type Label, refreshTree, setUnreachable } from './core/element';
import type { Ui } from './core/ui';
import { focusDefault } from './focus/focus';

/** What the guard says, and whom it tells. */
export interface PortraitGuardOptions {
  /** One paragraph each. The first is also its accessible name. */
  readonly lines: readonly Label[];
  /** Stop and restart here whatever the menus do not own: the game and its sound. */
  readonly onChange?: (blocked: boolean) => void;
}

/** A running portrait guard. */
export interface PortraitGuard {
  readonly blocked: boolean;
  /** Reads its lines again, after a change of language. */
  refresh(): void;
  dispose(): void;
}

/** Guards `ui`: upright, its clock and animations stop and no key or pointer reaches the page. */
export function createPortraitGuard(ui: Ui, { lines, onChange }: PortraitGuardOptions): PortraitGuard {
  const overlay = element(
    'div',
    { class: 'ui-guard', role: 'alertdialog', 'aria-modal': true, 'aria-label': lines[0], tabindex: -1 },
    ...lines.map((line) => element('p', {}, line)),
  );
  let blocked = false;
  let focus: Element | null = null;

  function setBlocked(value: boolean): void {
    if (value === blocked) return;
    blocked = value;
    if (blocked) focus = document.activeElement;
    setUnreachable(ui.root, blocked);
    ui.setPaused(blocked);
    if (blocked) {
      refreshTree(overlay);
      document.body.append(overlay);
      overlay.focus({ preventScroll: true });
    } else {
      overlay.remove();
      focusDefault(ui.root, focus);
    }
    onChange?.(blocked);
  }

  const measure = (): void => setBlocked(window.innerWidth <= window.innerHeight);

  /** Releases are let through, so that no key stays held. */
  function swallow(event: Event): void {
    if (blocked) event.stopImmediatePropagation();
  }

  const swallowed = ['keydown', 'pointerdown', 'click'];
  for (const type of swallowed) window.addEventListener(type, swallow, true);
  window.addEventListener('resize', measure);
  measure();

  return {
    get blocked(): boolean {
      return blocked;
    },
    refresh: (): void => refreshTree(overlay),
    dispose(): void {
      for (const type of swallowed) window.removeEventListener(type, swallow, true);
      window.removeEventListener('resize', measure);
      setBlocked(false);
    },
  };
}
