/** The help a player chose for a run. Speed scales time outside the simulation; the others are part of its set-up. */
export interface Assists {
  /** 0.5 to 1. */
  readonly speed: number;
  readonly invincible: boolean;
  readonly longAim: boolean;
}

export const NO_ASSISTS: Assists = { speed: 1, invincible: false, longAim: false };

/** How a run ended. */
export interface RunOutcome {
  readonly level: string;
  readonly won: boolean;
  readonly counted: number;
  readonly total: number;
  readonly score: number;
  /** The parts of `score`, for the victory tally. */
  readonly tally: {
    readonly formations: number;
    readonly enemies: number;
    readonly treasure: number;
    readonly time: number;
  };
  readonly coins: number;
  /** Which of the level's three relics were found. */
  readonly relics: readonly boolean[];
  readonly ticks: number;
  readonly strokes: number;
  /** Whether it did the level's feat. */
  readonly feat: boolean;
  readonly assisted: boolean;
}
