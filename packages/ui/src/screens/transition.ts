// A transition has up to three parts. First the old screen plays its exit, alone. Then the new screen appears and
// takes input at once, while it plays its entrance and the old one, if it has a farewell, plays that beside it.

/** Something done to one screen over time. */
export interface Effect {
  readonly ms: number;
  /** Starts it. Returns a function that removes every trace of it. */
  play(screen: HTMLElement): () => void;
}

/** How one screen gives way to another. `{}` is a cut. */
export interface Transition {
  readonly exit?: Effect;
  readonly entrance?: Effect;
  readonly farewell?: Effect;
}

/** An effect made of Web Animations, which are cancelled when it ends. */
export function animated(ms: number, start: (screen: HTMLElement) => readonly Animation[]): Effect {
  return {
    ms,
    play(screen: HTMLElement): () => void {
      const animations = start(screen);
      return (): void => {
        for (const animation of animations) animation.cancel();
      };
    },
  };
}

/** Plays effects side by side. */
export function together(...effects: readonly Effect[]): Effect {
  return {
    ms: Math.max(0, ...effects.map((effect) => effect.ms)),
    play(screen: HTMLElement): () => void {
      const endings = effects.map((effect) => effect.play(screen));
      return (): void => {
        for (const end of endings) end();
      };
    },
  };
}
