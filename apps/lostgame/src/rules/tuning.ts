// The numbers that make the game's feel. Lengths are pixels, speeds px/s, and durations ticks at 60 Hz.
// Each enemy's and skill's own numbers are in its file. After a change, `lost solve` writes the shipped replays again.

export const TILE = 16;

/** Collision layers, as bits. */
export const LAYER = { hero: 1, enemy: 2, formation: 4, prop: 8, pip: 16 } as const;

export const HERO = {
  width: 10,
  height: 22,
  health: 100,
  /** After damage and after spawning. */
  invincibleTicks: 180,
  openingTicks: 30,
  hurtTicks: 16,
  knockSpeedX: 130,
  knockSpeedY: 190,
  /** Out of sight after going over the edge. */
  fallenTicks: 36,
  dyingTicks: 90,
  cheerTicks: 80,
  collectTicks: 24,
  castTicks: 14,
};

export const PICKAXE = {
  /** How long a press waits for the swing before it to end. */
  bufferTicks: 10,
  /** How long after a swing the next one continues the three. */
  comboTicks: 18,
  /** Share of running speed kept while swinging on the ground. */
  groundSpeedScale: 0.3,
  /** Off an enemy or spikes, and off a ball, which throws her about five tiles. */
  bounceSpeed: 290,
  pogoSpeed: 390,
  /** Mana for a blow that lands on an enemy. */
  mana: 5,
  /** Speed given to a crate or boulder. */
  propSpeed: 150,
};

export const AIM = {
  /** Between centres: within this a held attack aims. */
  reach: 40,
  /** The aim is lost beyond this. */
  leash: 60,
  /** A shorter press is a tap. */
  holdTicks: 11,
  /** She hangs this long in the air, then sinks. */
  hangTicks: 150,
  sinkGravityScale: 0.06,
  /** A faster formation can be caught only as a volley, and one faster than `volleySpeed` not at all. */
  catchSpeed: 130,
  volleySpeed: 300,
  /** How often a ball can be caught and shot again in one stroke. */
  volleys: 2,
  /** With a ball this near and on its way to her, a hold waits for it. */
  awaitRange: 200,
  /** The aim is a whole number of these steps in a full turn. */
  steps: 720,
  /** A tap of a key turns 1°. After `repeatTicks` it turns a step a tick, and one more every `quickenTicks`. */
  tapSteps: 2,
  repeatTicks: 9,
  quickenTicks: 4,
  fastestTurn: 7,
  /** Ticks for each step in the pad's slow mode. */
  slowTicks: 2,
  followThroughTicks: 12,
};

/** px/s of a formation shot at each power: it travels about 9, 18 and 28 tiles. So does any other ball. */
export const POWERS = [228, 322, 400];

export const PIP = {
  radius: 5,
  /** The side of the box in which he hits enemies: as large as he is drawn. */
  hitSize: 16,
  /** px/s². He slows sooner than a formation, so he leaves faster for the same distance. */
  drag: 400,
  restitution: 0.94,
  /** Against a formation's 300. Met square at full power, a formation leaves about as fast as a full shot. */
  mass: 180,
  /** For a direct hit, and again for each bank. */
  damage: 15,
  /** His place as he follows her, and the share of the way to it that he closes each tick. */
  behind: 17,
  above: 15,
  followShare: 0.14,
  /** At rest, before he flies home. */
  restTicks: 60,
  /** px/s at first, and px/s gained each tick. */
  returnSpeed: 300,
  returnGain: 40,
  /** On his way home, he can be set before her from this far. */
  handReach: 56,
};

export const FORMATION = {
  radius: 10,
  boltSpeed: 320,
  nudgeSpeed: 70,
  /** px/s². */
  drag: 180,
  restitution: 0.94,
  /** Slower than this it harms nobody. */
  harmSpeed: 90,
  damage: 40,
  /** At rest away from home: how long it waits when out of reach, and when merely left behind. */
  strandedTicks: 50,
  abandonedTicks: 300,
  /** The highest above a floor that a jumping hero can still strike it. */
  reachHeight: 96,
  homingSpeed: 220,
  /** Gone, then growing back. */
  absentTicks: 70,
  reformTicks: 30,
  /** Formations counted within this of each other make a chain. */
  chainTicks: 150,
};

/** Where an iron formation differs. `gravity` is px/s², and after `restlessTicks` on the move it goes home. */
export const IRON = { gravity: 420, restitution: 0.4, mass: 450, restlessTicks: 720 };

export const STAR = { coreRadius: 20, captureRadius: 12, ring: 56, damage: 16 };

export const MANA = {
  max: 100,
  /** Ticks for each point that creeps back. */
  creepTicks: 8,
};

export const STATUS = {
  /** Burning outlasts the hero's invincibility by one burn, unless she puts it out. */
  ticks: { burning: 200, chilled: 150, stunned: 50 },
  burnEvery: 30,
  burnDamage: 6,
  chilledSpeedScale: 0.55,
};

export const HAZARDS = { spikeDamage: 20, edgeDamage: 20 };

export const PICKUPS = { health: 30, mana: 40 };

export const SCORE = {
  star: 1000,
  edge: 600,
  miss: 250,
  maxBanks: 3,
  coin: 10,
  relic: 500,
  /** Points for each second under `parSeconds`. */
  second: 10,
  parSeconds: 300,
};

/** What each difficulty does to enemies: `pace` scales their speeds and divides their waits. */
export const ENEMY_SCALE = {
  serene: { pace: 0.85, damage: 0.75 },
  bold: { pace: 1, damage: 1 },
  insane: { pace: 1.25, damage: 1.25 },
};

/** The box round the hero that the camera always shows. Enemies attack only from inside it. */
export const ALWAYS_SEEN = { side: 170, above: 104, below: 72 };
