import { cameraView } from './camera/camera';
import type { ViewPlugin } from './context/view-context';
import { enemiesView } from './enemies/enemies';
import { healthView } from './hero/health';
import { heroView } from './hero/hero';
import { pickaxeView } from './hero/pickaxe';
import { hintsView } from './hints/hints';
import { hudView } from './hud/hud';
import { rewindView } from './skills/rewind';
import { skillsView } from './skills/skills';
import { bumpersView } from './things/bumper';
import { checkpointsView } from './things/checkpoint';
import { edgeView } from './things/edge';
import { formationsView } from './things/formation';
import { gatesView } from './things/gate';
import { liftView } from './things/lift';
import { pickupsView } from './things/pickups';
import { platformsView } from './things/platforms';
import { shotsView } from './things/projectiles';
import { propsView } from './things/props';
import { starsView } from './things/star';
import { updraftsView } from './things/updraft';

/** The whole presentation but the scenery. Within a layer, later views draw over earlier ones. */
export const VIEWS: readonly ViewPlugin[] = [
  cameraView,
  liftView,
  checkpointsView,
  updraftsView,
  gatesView,
  platformsView,
  propsView,
  bumpersView,
  pickupsView,
  starsView,
  enemiesView,
  rewindView,
  formationsView,
  heroView,
  shotsView,
  healthView,
  edgeView,
  skillsView,
  pickaxeView,
  hintsView,
  hudView,
];

/** The views that show or follow the world's own hero. */
export const HERO_VIEWS: ReadonlySet<ViewPlugin> = new Set([
  cameraView,
  heroView,
  healthView,
  skillsView,
  pickaxeView,
  hintsView,
  hudView,
]);
