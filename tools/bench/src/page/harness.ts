// Runs in the page. It takes over the clock, so that each engine's own loop runs exactly one tick a frame, and
// turns GL's drawing off after start-up, except for the frame that is looked at.
import { type EngineName, WORKLOADS, type WorkloadName } from '../workloads/catalogue';
import { FRAME_COLOURS, HEIGHT, moversOf, TILE, WIDTH } from '../workloads/movers';
import type { Evidence } from '../workloads/verify';
import type { EngineModule, Entry, Task } from './entry';

/** Milliseconds; a hair over a tick, so that no engine's rounding skips one. */
const FRAME = 1000 / 60 + 1e-6;
const DRAW_CALLS = ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
const INSTANCING_CALLS = ['drawArraysInstancedANGLE', 'drawElementsInstancedANGLE'];

const engines = import.meta.glob<EngineModule>('./engines/*');
let now = 0;
let waiting: FrameRequestCallback[] = [];
let drawing = true;
let entry: Entry;
let kind: Task['kind'];

function mute(owner: object, names: readonly string[]): void {
  for (const name of names) {
    const original = Reflect.get(owner, name);
    if (!original) continue;
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]): void {
      if (drawing) original.apply(this, args);
    });
  }
}

function takeOver(): void {
  const epoch = Date.now();
  window.requestAnimationFrame = (callback): number => waiting.push(callback);
  performance.now = (): number => now;
  Date.now = (): number => epoch + now;
  mute(WebGLRenderingContext.prototype, DRAW_CALLS);
  mute(WebGL2RenderingContext.prototype, DRAW_CALLS);
  const instancing = document.createElement('canvas').getContext('webgl')?.getExtension('ANGLE_instanced_arrays');
  if (instancing) mute(Object.getPrototypeOf(instancing), INSTANCING_CALLS);
}

function run(frames: number): void {
  for (let frame = 0; frame < frames; frame++) {
    now += FRAME;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(now);
  }
}

function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  ) as CanvasRenderingContext2D;
}

function createAtlas(): string {
  const context = createCanvas(TILE * FRAME_COLOURS.length, TILE);
  FRAME_COLOURS.forEach((colour, frame) => {
    context.fillStyle = `#${colour.toString(16).padStart(6, '0')}`;
    context.fillRect(frame * TILE, 0, TILE, TILE);
  });
  return context.canvas.toDataURL();
}

async function start(engine: EngineName, workload: WorkloadName): Promise<void> {
  takeOver();
  const module = await (engines[`./engines/${engine}.ts`] ?? engines[`./engines/${engine}.js`])();
  // Some engines need frames in order to finish starting.
  const pump = setInterval(() => run(1), 5);
  kind = WORKLOADS[workload].kind;
  entry = await module.start({ kind, movers: moversOf(workload), atlas: createAtlas() });
  clearInterval(pump);
  drawing = false;
}

/** Runs some frames, draws the last for real, and reports what there is to see. */
function prove(frames: number): { evidence: Evidence; picture: string } {
  const earlierTicks = entry.ticks();
  const earlierHits = entry.hits?.() ?? 0;
  run(frames - 1);
  const before = entry.places();
  drawing = true;
  run(1);
  drawing = false;
  const copy = createCanvas(WIDTH, HEIGHT);
  if (entry.canvas) copy.drawImage(entry.canvas, 0, 0);
  const pixels = new DataView(copy.getImageData(0, 0, WIDTH, HEIGHT).data.buffer);
  const painted = FRAME_COLOURS.map(() => 0);
  for (let at = 0; at < pixels.byteLength; at += 4) {
    const frame = FRAME_COLOURS.indexOf(pixels.getUint32(at) >>> 8);
    if (frame >= 0) painted[frame]++;
  }
  const ticks = entry.ticks();
  const evidence = {
    frames,
    ticks,
    recentTicks: ticks - earlierTicks,
    recentHits: (entry.hits?.() ?? 0) - earlierHits,
    before,
    after: entry.places(),
    looks: (kind === 'sprites' && entry.looks?.()) || [],
    painted: entry.canvas && painted,
  };
  return { evidence, picture: copy.canvas.toDataURL() };
}

/** Waits for the GPU process, so that one engine's uploads do not run into the next one's round. */
function drain(): void {
  (entry.canvas?.getContext('webgl2') ?? entry.canvas?.getContext('webgl'))?.getError();
}

const harness = { start, prove, run, drain };
export type Harness = typeof harness;
Object.assign(window, { harness });
