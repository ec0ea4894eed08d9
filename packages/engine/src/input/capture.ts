import type { BindableDevice } from './bindings';

/** Waits for the control that a player wants to bind. */
export class Capture {
  private waiting: { readonly device: BindableDevice; finish(control?: string): void } | undefined;

  start(device: BindableDevice, signal?: AbortSignal): Promise<string | undefined> {
    this.cancel();
    if (signal?.aborted) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const abort = (): void => this.cancel();
      const finish = (control?: string): void => {
        this.waiting = undefined;
        signal?.removeEventListener('abort', abort);
        resolve(control);
      };
      signal?.addEventListener('abort', abort);
      this.waiting = { device, finish };
    });
  }

  cancel(): void {
    this.waiting?.finish();
  }

  /** Offers a press, and says whether it was taken. */
  take(device: BindableDevice, control: string): boolean {
    if (!this.waiting) return false;
    // Someone with only a pad must be able to leave a capture that waits for a key.
    if (control === 'Escape' || (device === 'pad' && this.waiting.device === 'keyboard')) this.cancel();
    else if (device === this.waiting.device) this.waiting.finish(control);
    else return false;
    return true;
  }
}
