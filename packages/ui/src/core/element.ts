// Building elements. Text is always set as text, never parsed as HTML. Whatever is given as a function is live:
// it is asked again on each refresh, which is how a change of language or of a setting shows at once. Live parts
// are found by walking the tree, so a removed element has nothing to unsubscribe from.

/** Text, or a function that gives the current text. */
export type Label = string | (() => string);

/** An attribute's value. `false` and `undefined` leave the attribute off. */
export type AttributeValue = string | number | boolean | undefined;

/** What an element can hold. `false` and `undefined` are skipped. */
export type Child = Node | Label | false | undefined;

const updates = new WeakMap<Element, (() => void)[]>();

/** The current text of a label. */
export function textOf(label: Label): string {
  return typeof label === 'string' ? label : label();
}

/** Runs `update` now, and on every refresh for as long as `target` is in the refreshed tree. */
export function live(target: Element, update: () => void): void {
  updates.set(target, [...(updates.get(target) ?? []), update]);
  update();
}

export function refreshTree(root: Element): void {
  for (const update of updates.get(root) ?? []) update();
  for (const child of [...root.children]) refreshTree(child);
}

function setAttribute(target: HTMLElement, name: string, value: AttributeValue): void {
  // Through the style object, because a strict content security policy forbids setting the attribute.
  if (name === 'style') target.style.cssText = String(value || '');
  else if (value === undefined || value === false) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

function liveText(parent: Element, label: () => string): Text {
  const node = document.createTextNode('');
  live(parent, (): void => {
    const text = label();
    if (node.data !== text) node.data = text;
  });
  return node;
}

/** Makes an element. In place of the attributes, a string gives just the class. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: string | Readonly<Record<string, AttributeValue | (() => AttributeValue)>> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (typeof value === 'function') live(made, (): void => setAttribute(made, name, value()));
    else setAttribute(made, name, value);
  }
  for (const child of children) {
    if (child) made.append(typeof child === 'function' ? liveText(made, child) : child);
  }
  return made;
}

/** Takes an element out of reach of pointer, focus and screen readers, or puts it back. */
export function setUnreachable(target: HTMLElement, unreachable: boolean): void {
  target.toggleAttribute('inert', unreachable);
  setAttribute(target, 'aria-hidden', unreachable);
}
