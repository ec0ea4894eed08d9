// Lengths are pixels, speeds px/s and accelerations px/s². There are 60 ticks in a second.

/** Mass for each square pixel. What is lighter than the sea floats. */
export const DENSITY = { sea: 1.4, wood: 1, buoy: 0.4, lamp: 1.9, stone: 4 };

export const HANDLING = {
  friction: 0.8,
  /** The pointer's hardest pull. Gravity is 900. */
  strength: 9000,
  /** The share of its speed that a piece loses in a second under water. */
  seaDrag: 4,
};

export const LAMP = {
  ringRadius: 28,
  /** It must stand in the ring for this long, moving slower than `stillSpeed`. */
  warmUpTicks: 150,
  stillSpeed: 14,
  /** How long it shines before the result is shown. */
  shineTicks: 75,
};

export const WIND = { gustTicks: 150 };
