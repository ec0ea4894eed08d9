export { type ActionReader, type Actions, type AnalogActions, type AnalogOptions, defineActions } from './actions';
export {
  type AnyComponent,
  type Columns,
  type Component,
  type ComponentValues,
  defineComponent,
  type ReadonlyColumns,
} from './component';
export { type Entity, NO_ENTITY, rowOf } from './entity';
export { defineEvent, type EventType } from './event';
export type { AnalogInput, InputFrame, PlayerInput, PointerPosition } from './input-frame';
export { approach, atan2, clamp, cos, hypot, lerp, sin } from './maths';
export { definePlugin, type Plugin } from './plugin';
export { Position } from './position';
export { createRandom, type Random } from './random';
export { decodeReplay, encodeReplay, MAX_REPLAY_TICKS, type Replay, ReplayError, runReplay } from './replay';
export { defineResource, defineShared, type Resource } from './resource';
export { type System, type SystemProbe, TICK_SECONDS, TICKS_PER_SECOND, type TickStage } from './schedule';
export type { Snapshot } from './snapshot';
export { createView, type FrameStage, type View } from './view';
export { createWorld, type RewindOptions, type World } from './world';
export type { WorldReader } from './world-reader';
