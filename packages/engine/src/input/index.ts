export type { BindableDevice, Bindings, Conflict, Device } from './bindings';
export { findConflicts, PAD, rebind } from './bindings';
export { createInput } from './input';
export type { Directions } from './touch';
export type { ControlEvent, Input, InputOptions } from './types';
