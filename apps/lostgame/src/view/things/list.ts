import type { ThingKind } from '../../rules/things/list';
import type { ViewPlugin } from '../context/view-context';
import { heroView } from '../hero/hero';
import { bumpersView } from './bumper';
import { checkpointsView } from './checkpoint';
import { formationsView } from './formation';
import { gatesView } from './gate';
import { signpostsView } from './hint';
import { iceView } from './ice';
import { ironView } from './iron';
import { liftView } from './lift';
import { mirrorsView } from './mirror';
import { mossView } from './moss';
import { oreView } from './ore';
import { pickupsView } from './pickups';
import { platesView } from './plate';
import { platformsView } from './platforms';
import { propsView } from './props';
import { riftsView } from './rift';
import { starsView } from './star';
import { updraftsView } from './updraft';

/** The view of each kind of thing. Kinds may share one. Within a layer, later views draw over earlier ones. */
export const THING_VIEWS: Readonly<Record<ThingKind, ViewPlugin>> = {
  lift: liftView,
  checkpoint: checkpointsView,
  updraft: updraftsView,
  switch: gatesView,
  gate: gatesView,
  ice: iceView,
  moving: platformsView,
  crumbling: platformsView,
  crate: propsView,
  boulder: propsView,
  bridge: propsView,
  seesaw: propsView,
  bumper: bumpersView,
  ore: oreView,
  moss: mossView,
  mirror: mirrorsView,
  rift: riftsView,
  plate: platesView,
  coin: pickupsView,
  health: pickupsView,
  mana: pickupsView,
  relic: pickupsView,
  star: starsView,
  hint: signpostsView,
  formation: formationsView,
  iron: ironView,
  start: heroView,
};
