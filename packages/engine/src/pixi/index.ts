export { pixiLayer, pixiTexture } from './containers';
export { setFilters, setMask } from './filters';
export { drawArc, drawCircle, drawPolygon, type ShapeStyle } from './shapes';
