import type { Sheet, View } from '@lostgame/engine';
import type { Frame, Layer, Stage } from '@lostgame/engine/render';

/** What the parts of the picture draw with. The layers are listed from the bottom up. */
export interface ViewContext {
  readonly view: View;
  readonly stage: Stage;
  readonly sheet: Sheet<Frame>;
  /** On the water, under the shore. */
  readonly surface: Layer;
  /** Over the shore, under trees and buildings. */
  readonly bodies: Layer;
  readonly air: Layer;
  /** Never darkened by night. */
  readonly glow: Layer;
}
