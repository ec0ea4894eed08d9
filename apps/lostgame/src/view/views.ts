import { cameraView } from './camera/camera';
import { paceView } from './camera/pace';
import type { ViewPlugin } from './context/view-context';
import { ballPlayView } from './enemies/ball-play';
import { enemiesView } from './enemies/enemies';
import { aimLineView } from './hero/aim-line';
import { healthView } from './hero/health';
import { heroView } from './hero/hero';
import { pickaxeView } from './hero/pickaxe';
import { pipView } from './hero/pip';
import { remarksView } from './hero/remarks';
import { hintsView } from './hints/hints';
import { hudView } from './hud/hud';
import { musicView } from './music';
import { skillsView } from './skills/skills';
import { bankCountsView } from './things/bank-counts';
import { edgeView } from './things/edge';
import { THING_VIEWS } from './things/list';
import { shotsView } from './things/projectiles';

/** The whole presentation but the scenery. Within a layer, later views draw over earlier ones. */
export const VIEWS: readonly ViewPlugin[] = [
  cameraView,
  paceView,
  musicView,
  enemiesView,
  skillsView,
  ...new Set(Object.values(THING_VIEWS)),
  pipView,
  bankCountsView,
  shotsView,
  ballPlayView,
  healthView,
  edgeView,
  pickaxeView,
  aimLineView,
  hintsView,
  hudView,
  remarksView,
];

/** The views that show or follow the world's own hero. */
export const HERO_VIEWS: ReadonlySet<ViewPlugin> = new Set([
  cameraView,
  paceView,
  heroView,
  pipView,
  healthView,
  skillsView,
  pickaxeView,
  aimLineView,
  remarksView,
  hintsView,
  hudView,
]);
