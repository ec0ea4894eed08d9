import { bumpers } from './bumpers/rules';
import { checkpoints } from './checkpoints/rules';
import { edge } from './edge/rules';
import { enemies } from './enemies/rules';
import type { Feature } from './feature';
import { formations } from './formations/rules';
import { gates } from './gates/rules';
import { health } from './health/rules';
import { hero, steering } from './hero/rules';
import { hints } from './hints/rules';
import { lift } from './lift/rules';
import { pickaxe } from './pickaxe/rules';
import { pickups } from './pickups/rules';
import { platforms } from './platforms/rules';
import { props } from './props/rules';
import { shots } from './shots/rules';
import { skills } from './skills/rules';
import { spikes } from './spikes/rules';
import { stars } from './stars/rules';
import { updrafts } from './updrafts/rules';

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
