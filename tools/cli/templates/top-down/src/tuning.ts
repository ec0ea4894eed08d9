// Lengths are pixels and speeds px/s. There are 60 ticks in a second.

export const HERO = {
  hearts: 5,
  speed: 88,
  swingTicks: 15,
  /** How far ahead of her the middle of a swing is, and the side of its box. */
  swingReach: 11,
  swingSize: 22,
  /** How long nothing can hurt her after a blow or a door. */
  safeTicks: 70,
  talkReach: 22,
};

/** `knock` is the speed at which a blow throws one back. */
export const ENEMIES = {
  slime: { hearts: 2, speed: 40, sight: 104, knock: 190, width: 12, height: 8, flies: false },
  bat: { hearts: 1, speed: 58, sight: 96, knock: 220, width: 10, height: 8, flies: true },
  king: { hearts: 7, speed: 50, sight: 120, knock: 130, width: 16, height: 12, flies: false },
};

export const CHASE = {
  /** How long an enemy hunts on after losing sight of her. */
  memoryTicks: 240,
  /** The chance that a beaten enemy leaves a heart. */
  heartChance: 0.35,
};
