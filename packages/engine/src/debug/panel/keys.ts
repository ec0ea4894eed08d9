// Who has the keyboard. While the focus is in the panel the game hears nothing; a click on a button or the timeline
// gives the keyboard back, so that one hand can step while the other holds the game's keys.

function isTextField(target: EventTarget | undefined): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('textarea, input:not([type=range], [type=checkbox], [type=button])'))
  );
}

export function guardKeys(host: HTMLElement, toggle: () => void, signal: AbortSignal): void {
  const letGo = (): void => (host.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  host.toggleAttribute('data-own-keys');
  host.addEventListener('keydown', (event): void => {
    event.stopPropagation();
    if (event.key === 'Escape') letGo();
  });
  host.addEventListener('click', (event): void => {
    // A click made with a key has no count.
    if (event.detail > 0 && !isTextField(host.shadowRoot?.activeElement ?? undefined)) letGo();
  });

  function onKey(event: KeyboardEvent): void {
    if (event.code !== 'Backquote' || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target !== host && isTextField(event.composedPath()[0])) return;
    event.preventDefault();
    letGo();
    toggle();
  }
  addEventListener('keydown', onKey, { capture: true, signal });
}
