import type { View } from '../core/view';
import { createTimeline } from '../time/timeline';
import type { Stage } from './stage';

/** Seconds. A fade takes half a second by default. */
export interface FadeTiming {
  readonly seconds?: number;
  readonly delay?: number;
  readonly onEnd?: () => void;
}

/** A colour over the whole picture. Each call takes over from the one before. */
export interface Fade {
  /** Starts from the colour and shows the picture. A short one in white is a flash. */
  in(timing?: FadeTiming): void;
  /** Ends in the colour. */
  out(timing?: FadeTiming): void;
}

/** Adds a layer that fades those made before it to a colour, by the view's clock. It starts clear. */
export function createFade(view: View, stage: Stage, colour = 0x000000): Fade {
  const layer = stage.layer({ parallax: 0 });
  const timeline = createTimeline(view);
  const cover = { alpha: 0 };
  view.system('draw', function drawFade(): void {
    if (cover.alpha > 0) layer.rect(0, 0, stage.width, stage.height, colour, cover.alpha);
  });
  let cancel: (() => void) | undefined;
  function moveTo(alpha: number, timing?: FadeTiming): void {
    cancel?.();
    cancel = timeline.tween(cover, { alpha }, { seconds: 0.5, ...timing });
  }
  return {
    in(timing?: FadeTiming): void {
      cover.alpha = 1;
      moveTo(0, timing);
    },
    out: (timing) => moveTo(1, timing),
  };
}
