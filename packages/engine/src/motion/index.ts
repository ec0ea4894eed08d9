export { type Curve, type CurveOptions, createCurve } from './curve';
export { CurveEnded, Curves, Follower, followers } from './followers';
export { velocityToward } from './velocity-toward';
export { Bounded, worldBounds } from './world-bounds';
