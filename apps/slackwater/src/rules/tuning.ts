/** The feel of the game. Lengths are pixels, times seconds and angles radians. */
export const tuning = {
  /** The share of its speed through the water that a floating thing loses a second. */
  waterDrag: 1.5,
  thrust: 215,
  turnRate: 4.6,
  /** The share of the tug's sideways slide that its keel takes off a second. */
  keel: 3,
  hookReach: 62,
  lineLength: 40,
  winchSpeed: 45,
  currentSpeed: 52,
  whirlSpeed: 95,
};
