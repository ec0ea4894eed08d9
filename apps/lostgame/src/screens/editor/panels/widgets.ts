// The editor's small controls. They act at once, where a menu's button blinks first, and leave the keys with the map.
import { type Child, element, live } from '@lostgame/ui';
import { allowed } from '../../../editor/things';
import type { Editor } from '../context/editor';

interface TileOptions {
  readonly name: () => string;
  /** For the line under the map, in place of the name. A finger has no hover, so a press shows it too. */
  readonly about?: () => string;
  /** The key that does the same. */
  readonly key?: string;
  readonly className?: string;
  readonly isOn?: () => boolean;
  readonly isDisabled?: () => boolean;
  /** True if the level still needs this, which makes it pulse. */
  readonly isWanted?: () => boolean;
  onPress(): void;
}

interface Field<Value> {
  readonly label: () => string;
  get(): Value;
  set(value: Value): void;
}

interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
  readonly step: number;
}

export function tile(editor: Editor, options: TileOptions, ...content: readonly Child[]): HTMLElement {
  const { name, about, key, className = '', isOn, isDisabled, isWanted, onPress } = options;
  const { ui } = editor.menus;
  const tip = (): string => (key ? `${name()} (${key})` : name());
  const made = element(
    'button',
    {
      type: 'button',
      class: `editor-tile ${className}`,
      'data-control': true,
      'aria-label': name,
      title: tip,
      'aria-pressed': () => isOn && String(isOn()),
      'aria-disabled': () => isDisabled?.(),
      'data-wanted': () => isWanted?.(),
    },
    ...content,
  );
  const point = (at: Editor['tip']): void => {
    editor.tip = at;
    ui.refresh();
  };
  made.addEventListener('pointerenter', ({ pointerType }) => pointerType === 'mouse' && point(about ?? tip));
  made.addEventListener('pointerleave', () => point(undefined));
  made.addEventListener('click', (): void => {
    if (isDisabled?.()) return;
    ui.sound('change');
    onPress();
    if (about) editor.tip = about;
    ui.refresh();
  });
  return made;
}

/** Shows `get()` in a text field, except while it is being typed in. */
function follow(input: HTMLInputElement, get: () => string): void {
  live(input, (): void => {
    if (document.activeElement !== input && input.value !== get()) input.value = get();
  });
  input.addEventListener('blur', () => Object.assign(input, { value: get() }));
}

function labelled(label: () => string, ...controls: readonly Child[]): HTMLElement {
  return element('div', 'editor-field', element('span', {}, label), element('div', 'editor-controls', ...controls));
}

function stepper(editor: Editor, label: () => string, middle: HTMLElement, step: (by: number) => void): HTMLElement {
  const arrow = (word: 'less' | 'more', by: number): HTMLElement =>
    tile(editor, {
      name: () => editor.text.t(word, { field: label() }),
      className: `editor-${word}`,
      onPress: () => step(by),
    });
  return labelled(label, arrow('less', -1), middle, arrow('more', 1));
}

export function textField(
  { label, get, set }: Field<string>,
  maxLength: number,
  placeholder: () => string,
): HTMLElement {
  const input = element('input', {
    'aria-label': label,
    'data-control': true,
    maxlength: maxLength,
    placeholder,
    spellcheck: 'false',
  });
  follow(input, get);
  input.addEventListener('input', () => set(input.value));
  return labelled(label, input);
}

export function numberField(editor: Editor, { label, get, set }: Field<number>, range: () => Range): HTMLElement {
  const input = element('input', {
    type: 'number',
    'aria-label': label,
    'data-control': true,
    min: () => range().min,
    max: () => range().max,
    step: 'any',
  });
  const take = (value: number): void => {
    if (Number.isFinite(value)) set(allowed(range(), value));
    input.value = String(get());
  };
  follow(input, () => String(get()));
  input.addEventListener('change', () => take(input.valueAsNumber));
  return stepper(editor, label, input, (by) => take(get() + by * range().step));
}

export function choiceField<Value extends string>(
  editor: Editor,
  { label, get, set }: Field<NoInfer<Value>>,
  choices: readonly Value[],
  nameOf: (choice: Value) => string,
): HTMLElement {
  const options = choices.map((value) => element('option', { value }, () => nameOf(value)));
  const list = element('select', { 'aria-label': label }, ...options);
  live(list, () => Object.assign(list, { value: get() }));
  list.addEventListener('change', () => set(choices[list.selectedIndex]));
  // A select cannot wrap its text, so it lies invisible over a label that can.
  const shown = element(
    'span',
    { class: 'editor-choice', 'data-control': true, tabindex: -1 },
    element('span', { 'aria-hidden': true }, () => nameOf(get())),
    list,
  );
  return stepper(editor, label, shown, (by) =>
    set(choices[(choices.indexOf(get()) + by + choices.length) % choices.length]),
  );
}

/** Holds what `make` gives, and asks again whenever `key` gives something else. */
export function swapping(className: string, key: () => unknown, make: () => readonly Child[]): HTMLElement {
  const holder = element('div', className);
  let shown: unknown = holder;
  live(holder, (): void => {
    if (shown === key()) return;
    shown = key();
    holder.replaceChildren(...element('div', {}, ...make()).childNodes);
  });
  return holder;
}
