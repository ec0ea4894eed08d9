// These functions are sent to the game's page as text, so each must stand alone.

declare const lost: { resume(): void; freeze(): void; state(): { hash: string; tick: number } };
declare const runFrame: (tick: boolean) => void;

/** Turns GL's drawing off, and gives the page frames from a timer, or by hand through `runFrame`. */
export function takeOverFrames(): void {
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    Reflect.set(WebGL2RenderingContext.prototype, name, () => {});
  }
  let waiting = new Map<number, FrameRequestCallback>();
  let now = performance.now();
  let requests = 0;
  let byHand = false;
  const run = (): void => {
    const due = waiting;
    waiting = new Map();
    now += 1000 / 60;
    for (const callback of due.values()) callback(now);
  };
  window.requestAnimationFrame = (callback): number => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request): void => void waiting.delete(request);
  setInterval(() => byHand || run(), 16);
  Reflect.set(window, 'runFrame', (tick: boolean): void => {
    byHand = tick;
    if (tick) run();
  });
}

/** Gives the milliseconds that each frame took, and the hash that the run ended on. */
export async function playReplay(inputs: readonly number[]): Promise<{ times: number[]; hash: string }> {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'KeyJ', 'KeyK', 'KeyL', 'ShiftLeft'];
  const times: number[] = [];
  let held = 0;
  lost.resume();
  for (const input of inputs) {
    for (let bit = 0; bit < keys.length; bit++) {
      if (((held ^ input) & (1 << bit)) === 0) continue;
      const type = input & (1 << bit) ? 'keydown' : 'keyup';
      document.body.dispatchEvent(new KeyboardEvent(type, { code: keys[bit], bubbles: true }));
    }
    held = input;
    const began = performance.now();
    runFrame(true);
    times.push(performance.now() - began);
    // The idle end of a real frame lets the compiler, the collector and the GPU process catch up.
    if (times.length % 4 === 0) await new Promise((resolve) => setTimeout(resolve, 4));
  }
  const { hash } = lost.state();
  lost.freeze();
  runFrame(false);
  return { times, hash };
}
