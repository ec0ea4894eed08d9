import { type Child, element, type Label, setUnreachable } from '../core/element';
import { announceLayerChange } from '../core/layer-change';
import type { Ui } from '../core/ui';
import { focusDefault } from '../focus/focus';
import { button } from './button';

/** A button of a dialog. Pressing it closes the dialog, then runs `onPress`. */
export interface DialogAction {
  readonly label: Child | readonly Child[];
  readonly onPress?: () => void;
  readonly isDefault?: boolean;
  readonly isBack?: boolean;
  /** Leaves the dialog open. */
  readonly staysOpen?: boolean;
}

/** What a dialog says and offers. */
export interface DialogOptions {
  readonly title: Label;
  /** Each label becomes a paragraph. */
  readonly body: readonly Child[];
  readonly actions: readonly DialogAction[];
  readonly className?: string;
}

const closers = new WeakMap<Element, () => void>();

export function closeDialogs(ui: Ui): void {
  for (const layer of [...ui.root.children].reverse()) closers.get(layer)?.();
}

function exposeTopLayer(ui: Ui): void {
  const layers = ui.root.querySelectorAll<HTMLElement>(':scope > .ui-screens, :scope > .ui-modal');
  for (const [index, layer] of [...layers].entries()) setUnreachable(layer, index < layers.length - 1);
  announceLayerChange(ui.root);
}

/** Lays a `ui-modal` element over everything else, and gives it the focus. Returns a function that closes it. */
export function openModal(ui: Ui, layer: HTMLElement): () => void {
  const opener = ui.root.ownerDocument.activeElement;

  function close(): void {
    if (!layer.isConnected) return;
    layer.remove();
    exposeTopLayer(ui);
    focusDefault(ui.root, opener);
  }

  closers.set(layer, close);
  ui.root.append(layer);
  exposeTopLayer(ui);
  focusDefault(ui.root);
  return close;
}

/** Opens a modal dialog, which closes with its screen at the latest. Returns a function that closes it. */
export function openDialog(ui: Ui, { title, body, actions, className = '' }: DialogOptions): () => void {
  const buttons = actions.map((action) =>
    button(ui, {
      ...action,
      onPress(): void {
        if (!action.staysOpen) close();
        action.onPress?.();
      },
    }),
  );
  const paragraphs = body.map((part) => (part && !(part instanceof Node) ? element('p', {}, part) : part));
  const layer = element(
    'div',
    'ui-modal',
    element(
      'div',
      { class: `ui-dialog ${className}`.trim(), role: 'dialog', 'aria-modal': true, 'aria-label': title },
      element('h2', 'ui-dialog-title', title),
      element('div', 'ui-dialog-body', ...paragraphs),
      element('div', 'ui-dialog-actions', ...buttons),
    ),
  );
  const close = openModal(ui, layer);
  return close;
}
