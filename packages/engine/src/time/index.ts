export { type Easing, ease } from './easings';
export { type Cancel, createTimeline, type Timeline } from './timeline';
export { after, defineSignal, every, type Signal, secondsLeft, timers } from './timers';
export type { NumberFields, TweenTiming } from './timing';
export { type TweenOptions, tween, tweens } from './tweens';
