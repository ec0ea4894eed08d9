import { make } from './dom';

/** One line about the last reload or failure, shown even while the panel is closed. */
export interface Notice {
  readonly element: HTMLElement;
  /** It goes by itself. */
  tell(text: string): void;
  /** It stays until it is clicked or replaced. */
  complain(error: unknown): void;
}

export function createNotice(): Notice {
  const element = make('div', { class: 'notices' });
  function show(role: 'status' | 'alert', text: string): void {
    const line = make('p', { role }, text);
    for (const type of ['click', 'animationend']) line.addEventListener(type, () => line.remove());
    element.replaceChildren(line);
  }
  return {
    element,
    tell: (text) => show('status', text),
    complain: (error) => show('alert', error instanceof Error ? error.message : String(error)),
  };
}
