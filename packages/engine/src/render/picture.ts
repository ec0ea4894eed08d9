// One camera's finished frame as plain data: all its quads, and the batches that say how to paint them. The renderer keeps
// the last frame's, so a paused game is painted again after a resize or a lost context without the game's help.
import type { FrameImage } from './frame';
import { QuadList } from './quad-list';
import type { Step } from './step';

/** What a layer does to all its quads. */
export interface Placement {
  /** The point in the layer that lies at the screen's top left. */
  left: number;
  top: number;
  zoom: number;
  /** Radians by which the layer is then turned anticlockwise, about this point of the screen. */
  rotation: number;
  centreX: number;
  centreY: number;
  tint: number;
  alpha: number;
  lit: boolean;
  additive: boolean;
}

/** Quads that are painted in one call, or else a step, which stands in for the batches from `start` up to `end`. */
export interface Batch extends Placement {
  image: FrameImage | undefined;
  step: Step | undefined;
  start: number;
  end: number;
}

export function createPlacement(): Placement {
  return {
    left: 0,
    top: 0,
    zoom: 1,
    rotation: 0,
    centreX: 0,
    centreY: 0,
    tint: 0xffffff,
    alpha: 1,
    lit: false,
    additive: false,
  };
}

export class Picture {
  readonly quads = new QuadList();
  /** Reused from frame to frame: only the first `batchCount` are current. */
  readonly batches: Batch[] = [];
  batchCount = 0;
  /** This many batches at the start are painted into the light map. */
  lightBatches = 0;
  background = 0;
  /** True if it is painted over the picture before it, instead of over its background. */
  overlay = false;
  /** The part of the screen that its batches are kept to, if not all. The background fills the whole screen. */
  clip: Readonly<Record<'x' | 'y' | 'width' | 'height', number>> | undefined;
  ambient = 0xffffff;
  lightCeiling = 1;
  /** Whether the light map is needed. */
  lit = false;

  clear(): void {
    this.quads.clear();
    this.batchCount = 0;
    this.lightBatches = 0;
    this.lit = false;
  }

  /** Also lets go of the images that it has shown. */
  reset(): void {
    this.clear();
    this.batches.length = 0;
  }

  /** Adds an empty batch. A step starts out standing in for no others. */
  addBatch(step: Step | undefined): Batch {
    this.batches[this.batchCount] ??= { ...createPlacement(), image: undefined, step, start: 0, end: 0 };
    const batch = this.batches[this.batchCount++];
    batch.image = undefined;
    batch.step = step;
    batch.lit = false;
    batch.start = batch.end = this.batchCount;
    return batch;
  }

  add(list: QuadList, placement: Placement): void {
    if (list.count === 0) return;
    const { quads } = this;
    const base = quads.count;
    quads.append(list);
    this.lit ||= placement.lit;
    for (let run = 0; run < list.runs; run++) {
      const batch = this.addBatch(undefined);
      // Field by field, as Object.assign would box every number.
      batch.left = placement.left;
      batch.top = placement.top;
      batch.zoom = placement.zoom;
      batch.rotation = placement.rotation;
      batch.centreX = placement.centreX;
      batch.centreY = placement.centreY;
      batch.tint = placement.tint;
      batch.alpha = placement.alpha;
      batch.lit = placement.lit;
      batch.additive = placement.additive;
      batch.image = list.runImages[run];
      batch.start = base + list.runStarts[run];
      batch.end = base + list.runEnd(run);
    }
  }
}
