import { defineComponent } from './component';

/** An entity's centre, in pixels with y down. Views interpolate it between ticks. */
export const Position = /* @__PURE__ */ defineComponent('Position', { x: 0, y: 0 });
