export { type BridgeOptions, type SeeSawOptions, spawnBridge, spawnSeeSaw } from './assemblies';
export { Joint, RigidGravity, RigidImpact, Rope } from './components';
export { rigidBodies } from './rigid-bodies';
