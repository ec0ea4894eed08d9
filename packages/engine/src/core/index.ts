export { type ActionReader, type Actions, type AnalogActions, type AnalogOptions, defineActions } from './actions';
export {
  type AnyComponent,
  type Columns,
  type Component,
  type ComponentOptions,
  type ComponentValues,
  defineComponent,
  type ReadonlyColumns,
} from './component';
export { type Entity, NO_ENTITY, rowOf } from './entity';
export { defineEvent, type EventType } from './event';
export { ChildOf } from './hierarchy';
export type { AnalogInput, InputFrame, PlayerInput, PointerPosition } from './input-frame';
export { approach, atan2, clamp, cos, hypot, lerp, sin } from './maths';
export { type PackedEntities, packEntities, unpackEntities } from './pack-entities';
export { definePlugin } from './plugin';
export { Position } from './position';
export { Not, Or, type QueryFilter, type QueryTerm } from './query-terms';
export { createRandom, type Random } from './random';
export { decodeReplay, encodeReplay, MAX_REPLAY_TICKS, type Replay, ReplayError, runReplay } from './replay';
export { defineResource, defineShared, type Resource, type ResourceOptions } from './resource';
export { type SystemProbe, TICK_SECONDS, TICKS_PER_SECOND, type TickStage } from './schedule';
export type { Snapshot } from './snapshot';
export { SnapshotError } from './snapshot-error';
export { decodeSnapshot, encodeSnapshot } from './stored-snapshot';
export { createView, type FrameStage, type View } from './view';
export { createWorld, type Plugin, type RewindOptions, type System, type World, type WorldOptions } from './world';
export type { WorldReader } from './world-reader';
