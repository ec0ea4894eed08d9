// Chevrons at the screen's rim point to the formations left, and to the lift once it is open.
import { Ball, hypot, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';
import { Hero, heroOf } from '../../rules/state/hero';
import { Run } from '../../rules/state/run';
import { Formation, type FormationFields } from '../../rules/things/formation-state';
import { Lift } from '../../rules/things/lift';
import { FORMATION } from '../../rules/tuning';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { BARS, slotsEnd, TAKINGS } from './layout';

/** The rectangle that markers keep to. Its top runs between the HUD and the place of a hint. */
const RIM = { side: 8, top: 51, bottom: SCREEN.height - 6 };
/** The top of the rim in the corners, where the HUD is deeper. */
const CORNER_TOP = TAKINGS.y + TAKINGS.height + 9;
/** Markers step aside from the skill slots, which hang lower still. On the left a sign and a count need room too. */
const SLOTS_GAP = { left: 34, right: 9 };
/** With touch, markers in the corners keep above the controls. */
const TOUCH_BOTTOM = 176;
/** Markers nearer each other than this are drawn as one, with a count. */
const CROWDED = 60;
const FADE_SECONDS = 0.15;
const EIGHTH = Math.PI / 4;
const LOOKS = {
  formation: ['marker/formation', 'marker/formation-corner'],
  lift: ['marker/lift', 'marker/lift-corner'],
} as const;
const SIGNS = { formation: 'icon/formation', lift: 'marker/lift-sign' };
/** Pixels from a chevron to its sign. */
const SIGN_GAP = 9;
const FORMATIONS = [Formation, Position] as const;

interface Marker {
  x: number;
  y: number;
  /** Eighths of a turn, clockwise from the right. */
  heading: number;
  count: number;
}

function place(marker: Marker, { stage, input, level }: ViewContext, x: number, y: number): void {
  const middleY = SCREEN.height / 2;
  const dx = x - stage.camera.x;
  const dy = y - stage.camera.y;
  const share = Math.min(
    (SCREEN.width / 2 - RIM.side) / Math.abs(dx),
    (dy < 0 ? middleY - RIM.top : RIM.bottom - middleY) / Math.abs(dy),
  );
  const lowest = input.device === 'touch' && Math.abs(dx * share) > 150 ? TOUCH_BOTTOM : RIM.bottom;
  const left = BARS.x - SLOTS_GAP.left;
  const right = slotsEnd(level.skills.length) + SLOTS_GAP.right;
  marker.x = Math.round(SCREEN.width / 2 + dx * share);
  if (dy < 0 && marker.x > left && marker.x < right) marker.x = marker.x < (left + right) / 2 ? left : right;
  const highest = marker.x <= left || marker.x > TAKINGS.x - 9 ? CORNER_TOP : RIM.top;
  marker.y = Math.round(Math.max(highest, Math.min(middleY + dy * share, lowest)));
  marker.heading = (Math.round(Math.atan2(dy, dx) / EIGHTH) + 8) % 8;
  marker.count = 1;
}

/** While she aims or a shot flies, the eye is on the formations in view. */
function isShooting(world: WorldReader): boolean {
  if (world.get(heroOf(world), Hero).action === 'aim') return true;
  const { vx, vy } = world.columns(Ball);
  const rows = world.rows(Ball);
  for (let at = 0; at < rows.length; at++) if (hypot(vx[rows[at]], vy[rows[at]]) > FORMATION.harmSpeed) return true;
  return false;
}

/** Returns what draws the markers each frame. */
export function createMarkers(context: ViewContext): () => void {
  const { world, stage, art, layers, level, view } = context;
  const markers: Marker[] = [];
  let used = 0;
  const turned = { rotation: 0, alpha: 1 };
  const upright = { alpha: 1 };
  const faded = { colour: INK.paper, outline: INK.night, align: 'center' as const, scale: 2, alpha: 1 };

  /** Places the first marker not in use. */
  function next(x: number, y: number): Marker {
    markers[used] ??= { x: 0, y: 0, heading: 0, count: 0 };
    place(markers[used], context, x, y);
    return markers[used];
  }
  function neighbourOf({ x, y }: Marker): Marker | undefined {
    for (let index = 0; index < used; index++)
      if ((markers[index].x - x) ** 2 + (markers[index].y - y) ** 2 < CROWDED ** 2) return markers[index];
    return undefined;
  }
  function mark({ state, homeX, homeY }: Readonly<FormationFields>, at: Readonly<typeof Position.defaults>): void {
    if (state === 'counted' || state === 'lost') return;
    const x = state === 'absent' ? homeX : at.x;
    const y = state === 'absent' ? homeY : at.y;
    if (stage.camera.sees(x, y, 8)) return;
    const neighbour = neighbourOf(next(x, y));
    if (neighbour) neighbour.count++;
    else used++;
  }
  function draw({ x, y, heading, count }: Marker, look: keyof typeof LOOKS): void {
    // Quarter turns keep the pixels crisp, so the diagonals have a picture of their own.
    turned.rotation = (heading >> 1) * 2 * EIGHTH;
    layers.hud.draw(art.hud.frame(LOOKS[look][heading & 1]), x, y, turned);
    const inward = x < SCREEN.width / 2 ? 1 : -1;
    // The sign follows the chevron, which makes the two an arrow.
    const signX = x - Math.round(SIGN_GAP * Math.cos(heading * EIGHTH));
    const signY = y - Math.round(SIGN_GAP * Math.sin(heading * EIGHTH));
    layers.hud.draw(art.hud.frame(SIGNS[look]), signX, signY, upright);
    if (count > 1) layers.hud.text(art.font, String(count), signX + inward * 13, signY - 9, faded);
  }

  return () => {
    const change = (isShooting(world) ? -view.seconds : view.seconds) / FADE_SECONDS;
    faded.alpha = Math.max(0, Math.min(1, faded.alpha + change));
    turned.alpha = faded.alpha;
    upright.alpha = faded.alpha;
    if (faded.alpha === 0) return;
    used = 0;
    world.each(FORMATIONS, mark);
    for (let index = 0; index < used; index++) draw(markers[index], 'formation');
    if (world.first(Lift) === NO_ENTITY) return;
    const { counted, lost } = world.resource(Run);
    const lift = world.get(world.first(Lift), Position);
    if (counted < level.pass || stage.camera.sees(lift.x, lift.y - 28, 20)) return;
    const marker = next(lift.x, lift.y - 28);
    if (counted + lost >= level.total || !neighbourOf(marker)) draw(marker, 'lift');
  };
}
