import type { FeatureView } from '../play/theatre';
import { bumpersView } from './bumpers/view';
import { cameraView } from './camera/view';
import { checkpointsView } from './checkpoints/view';
import { edgeView } from './edge/view';
import { enemiesView } from './enemies/view';
import { formationsView } from './formations/view';
import { gatesView } from './gates/view';
import { healthView } from './health/view';
import { heroView } from './hero/view';
import { hintsView } from './hints/view';
import { hudView } from './hud/view';
import { liftView } from './lift/view';
import { pickaxeView } from './pickaxe/view';
import { pickupsView } from './pickups/view';
import { platformsView } from './platforms/view';
import { propsView } from './props/view';
import { rewindView } from './rewind/view';
import { shotsView } from './shots/view';
import { skillsView } from './skills/view';
import { starsView } from './stars/view';
import { updraftsView } from './updrafts/view';

/** The whole presentation but the scenery. Within a layer, later views draw over earlier ones. */
export const VIEWS: readonly FeatureView[] = [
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
