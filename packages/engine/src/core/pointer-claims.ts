// Lets the rules tell a camera which presses are theirs, without the camera's code importing the rules'.
import type { WorldReader } from './world-reader';

/** For each world that has things to drag: whether a press on a world point takes hold of one. */
export const pointerClaims = /* @__PURE__ */ new WeakMap<WorldReader, (x: number, y: number) => boolean>();
