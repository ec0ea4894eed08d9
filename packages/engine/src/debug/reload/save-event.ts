// What the dev server tells the page. It arrives as an event on the window, so the tools need nothing of Vite.

export const SAVE_EVENT = 'lostgame:saved';

/** Sent by the server. Paths are relative to the project's root. */
export interface SaveMessage {
  readonly files: readonly string[];
  /** The addresses of the tuning modules among them. */
  readonly tuningUrls: readonly string[];
  /** Why the save could not be built or evaluated. */
  readonly error?: string;
}

/** The event's `detail`. Unless a listener prevents the event's default, the page reloads. */
export interface Save extends SaveMessage {
  /** Each saved tuning module, as the game has it and as it now is. */
  readonly tunings: readonly (readonly [live: object, next: object])[];
}
