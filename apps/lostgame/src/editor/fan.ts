// Which shots from a ball would count, all the way round it. It shows how wide a shot is, and any that was not meant.

import type { WorldReader } from '@lostgame/engine';
import { counts } from '../rules/things/destination';
import { AIM } from '../rules/tuning';
import type { PlanThing } from './plan';
import { previewShots } from './shots';

/** One for every 2°. */
const DIRECTIONS = 180;
/** With a step in each frame, the whole fan takes half a second and holds no frame up. */
const DIRECTIONS_EACH_STEP = 6;

export interface ScoringShot {
  /** In radians. */
  readonly angle: number;
  readonly power: number;
  readonly into: 'star' | 'edge';
}

export class Fan {
  readonly shots: ScoringShot[] = [];
  private traced = 0;

  constructor(
    private readonly world: WorldReader,
    readonly ball: PlanThing,
  ) {}

  /** Traces a few more directions, and says whether any are left. */
  step(): boolean {
    const until = Math.min(DIRECTIONS, this.traced + DIRECTIONS_EACH_STEP);
    for (; this.traced < until; this.traced++) {
      const share = this.traced / DIRECTIONS;
      for (const { into, power } of previewShots(this.world, this.ball, Math.round(share * AIM.steps))) {
        if (into && counts(this.world, into)) this.shots.push({ angle: 2 * Math.PI * share, power, into });
      }
    }
    return until < DIRECTIONS;
  }
}
