export type { BindableDevice, Bindings, Conflict, Device, PartialBindings } from './bindings';
export { findConflicts, MOUSE, PAD, PAD_AXIS, rebind } from './bindings';
export { isControl } from './controls';
export { createInput } from './input';
export { joinPlayers } from './players';
export type { Directions } from './touch';
export type { StickOptions } from './touch-stick';
export type { CaptureOptions, ControlEvent, Input, InputOptions, InputSource, PointerSpace } from './types';
