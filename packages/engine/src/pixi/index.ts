export { pixiLayer, pixiTexture } from './containers';
export { setFilters, setMask } from './filters';
export { drawRigidBodies } from './rigid-bodies';
export { drawArc, drawCircle, drawPolygon, type ShapeStyle } from './shapes';
