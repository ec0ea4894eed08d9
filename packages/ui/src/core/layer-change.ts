// A layer is a screen or a dialog. Only the top one takes input.

const LAYER_CHANGE = 'ui-layer-change';

/** Tells the listeners of `root` that another layer has come to the top. */
export function announceLayerChange(root: HTMLElement): void {
  root.dispatchEvent(new Event(LAYER_CHANGE));
}

export function onLayerChange(root: HTMLElement, listener: () => void, signal: AbortSignal): void {
  root.addEventListener(LAYER_CHANGE, listener, { signal });
}
