import { bumper } from './bumper';
import { checkpoint } from './checkpoint';
import { formation } from './formation';
import { gate, gateSwitch } from './gate';
import { hint } from './hint';
import { ice } from './ice';
import { iron } from './iron';
import { lift } from './lift';
import { mirror } from './mirror';
import { moss } from './moss';
import { ore } from './ore';
import { coin, healthPickup, manaPickup, relic } from './pickups';
import { plate } from './plate';
import { crumbling, moving } from './platforms';
import { boulder, bridge, crate, seeSaw } from './props';
import { rift } from './rift';
import { star } from './star';
import { start } from './start';
import { updraft } from './updraft';

/** Every thing but the enemies. Within a phase of the tick, their systems run in this order. */
export const THINGS = [
  start,
  moving,
  crumbling,
  updraft,
  crate,
  boulder,
  bridge,
  seeSaw,
  star,
  formation,
  iron,
  plate,
  gateSwitch,
  gate,
  ice,
  bumper,
  ore,
  moss,
  mirror,
  rift,
  coin,
  healthPickup,
  manaPickup,
  relic,
  checkpoint,
  hint,
  lift,
] as const;

export type ThingKind = (typeof THINGS)[number]['kind'];
