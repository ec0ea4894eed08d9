import type { BindableDevice } from './bindings';
import { isControl } from './controls';
import type { CaptureOptions } from './types';

interface Waiting {
  readonly device: BindableDevice;
  readonly bindsEscape: boolean;
  finish(control?: string): void;
}

/** Waits for the control that a player wants to bind. */
export class Capture {
  private waiting: Waiting | undefined;

  start(device: BindableDevice, signal?: AbortSignal, options: CaptureOptions = {}): Promise<string | undefined> {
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
      this.waiting = { device, finish, bindsEscape: device === 'keyboard' && options.bindsEscape === true };
    });
  }

  cancel(): void {
    this.waiting?.finish();
  }

  /** Offers a press, and says whether it was taken. */
  take(device: BindableDevice, control: string): boolean {
    if (!this.waiting || !isControl(device, control)) return false;
    const escapes = control === 'Escape' && !this.waiting.bindsEscape;
    // Someone with only a pad must be able to leave a capture that waits for a key.
    if (escapes || (device === 'pad' && this.waiting.device === 'keyboard')) this.cancel();
    else if (device === this.waiting.device) this.waiting.finish(control);
    else return false;
    return true;
  }
}
