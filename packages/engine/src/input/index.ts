export type { BindableDevice, Bindings, Conflict, Device } from './bindings';
export { findConflicts, PAD, rebind } from './bindings';
export { isControl } from './controls';
export { createInput } from './input';
export type { Directions } from './touch';
export type { CaptureOptions, ControlEvent, Input, InputOptions } from './types';
