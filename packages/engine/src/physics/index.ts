export { type LegendEntry, parseTextMap, type TextMapOptions } from '../assets/text-map';
export { BallAbsorbed, BallBounced, BallsCollided, BallTeleported, balls } from './balls';
export {
  Attractor,
  Ball,
  Body,
  Bumper,
  Crushed,
  Cushion,
  GravityWell,
  Platform,
  Portal,
  RigidBody,
} from './components';
export { createTerrain } from './create-terrain';
export { applyImpulse, massOf } from './mass';
export { physics } from './physics';
export { platformer } from './platformer';
export { Dashed, Jumped, Landed, Platformer } from './platformer-fields';
export {
  type NearestOptions,
  nearest,
  overlapping,
  type RaycastHit,
  type RaycastOptions,
  raycast,
  type TargetFilter,
} from './queries';
export { HitBox, Left, Sensor, Struck, sensors, Touched } from './sensors';
export { removeTile, setTile, TileChanged } from './set-tile';
export { type Corner, centreOfMass, compoundShape, polygonShape, type RigidShape, type ShapePart } from './shape-parts';
export { type RayHit, Terrain, type TerrainData } from './terrain';
export type { Cell, TerrainTile } from './terrain-layer';
export { type BallTrace, type TraceOptions, traceBall } from './trace-ball';
