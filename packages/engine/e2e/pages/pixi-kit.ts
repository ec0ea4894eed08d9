// What the tests of filters, masks and containers use. They import it after the renderer has started, as a lazily loaded
// scene would.
export * from '@lostgame/engine/pixi';
export * as pixi from 'pixi.js';
export { ColorReplaceFilter, CRTFilter, GlowFilter, OutlineFilter } from 'pixi-filters';
