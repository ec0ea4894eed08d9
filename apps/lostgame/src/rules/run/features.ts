import { enemies } from '../enemies/behaviour';
import { hero, steering } from '../hero/movement';
import { pickaxe } from '../hero/pickaxe';
import { skills } from '../skills/casting';
import { edge } from '../state/hazards';
import { health } from '../state/health';
import { spikes } from '../state/spikes';
import { bumpers } from '../things/bumper';
import { checkpoints } from '../things/checkpoint';
import { formations } from '../things/formation';
import { gates } from '../things/gate';
import { hints } from '../things/hint';
import { lift } from '../things/lift';
import { pickups } from '../things/pickups';
import { platforms } from '../things/platforms';
import { shots } from '../things/projectiles';
import { props } from '../things/props';
import { stars } from '../things/star';
import type { Feature } from '../things/thing';
import { updrafts } from '../things/updraft';

/** The whole simulation. Within a stage of the tick, systems run in this order. */
export const FEATURES: readonly Feature[] = [
  health,
  hero,
  pickaxe,
  skills,
  steering,
  enemies,
  platforms,
  updrafts,
  props,
  stars,
  formations,
  shots,
  gates,
  bumpers,
  spikes,
  edge,
  pickups,
  checkpoints,
  hints,
  lift,
];
