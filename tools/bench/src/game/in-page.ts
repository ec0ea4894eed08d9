// These functions are sent to the game's page as text, so each must stand alone.

declare const lost: { tick(): number; resume(): void; freeze(): void; state(): { hash: string; tick: number } };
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

/** Runs each frame inside an event of type `mark`, for a trace to time, and gives the hash that the run ended on. */
export async function playReplay({ inputs, mark }: { inputs: readonly number[]; mark: string }): Promise<string> {
  const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'KeyJ', 'KeyK', 'KeyL', 'ShiftLeft'];
  const clock = document.createElement('span');
  const frame = new Event(mark);
  clock.addEventListener(mark, () => runFrame(true));
  let held = 0;
  lost.resume();
  for (let tick = 0; tick < inputs.length; tick++) {
    const input = inputs[tick];
    for (let bit = 0; bit < keys.length; bit++) {
      if (((held ^ input) & (1 << bit)) === 0) continue;
      const type = input & (1 << bit) ? 'keydown' : 'keyup';
      document.body.dispatchEvent(new KeyboardEvent(type, { code: keys[bit], bubbles: true }));
    }
    held = input;
    // While the game slows time, a tick takes several frames.
    do clock.dispatchEvent(frame);
    while (lost.tick() === tick);
    // The idle end of a real frame lets the compiler, the collector and the GPU process catch up.
    if (tick % 4 === 3) await new Promise((resolve) => setTimeout(resolve, 4));
  }
  const { hash } = lost.state();
  lost.freeze();
  runFrame(false);
  return hash;
}
