/** Lengths are tiles and times are seconds, so the game feels the same on a map of any tile size. */
export const HERO = {
  width: 0.625,
  height: 0.875,
  runSpeed: 8.5,
  acceleration: 110,
  airAcceleration: 80,
  jumpSpeed: 19,
  /** The rising speed that is left when the button is let go. */
  jumpCutSpeed: 4.5,
  gravity: 50,
  fallGravity: 78,
  maxFall: 24,
};
