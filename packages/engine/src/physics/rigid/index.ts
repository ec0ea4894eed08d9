export { type BridgeOptions, type SeeSawOptions, spawnBridge, spawnSeeSaw } from './assemblies';
export { Joint, RigidGravity, RigidImpact, Rope } from './components';
export { Draggable, Dragged, Dropped, draggableAt, dragging, Grabbed } from './dragging';
export { rigidBodies } from './rigid-bodies';
