// Badges at the screen's rim point to the formations left, and to the lift once it is open.
import { Position } from '@lostgame/engine';
import type { Theatre } from '../../play/theatre';
import { SCREEN } from '../camera/framing';
import { INK } from '../effects/palette';
import { Formation } from '../formations/formation';
import { Lift } from '../lift/rules';
import { Run } from '../run/rules';

/** The rectangle that badges keep to, clear of the HUD above. */
const RIM = { left: 22, right: SCREEN.width - 22, top: 96, bottom: SCREEN.height - 24 };
/** With touch, badges in the corners keep above the controls. */
const TOUCH_BOTTOM = 176;
/** Badges nearer each other than this are drawn as one, with a count. */
const CROWDED = 80;

interface Badge {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  count: number;
}

function badgeFor({ stage, input }: Theatre, x: number, y: number): Badge {
  const touch = input.device === 'touch';
  const middleY = SCREEN.height / 2;
  const dx = x - stage.camera.x;
  const dy = y - stage.camera.top - middleY;
  const share = Math.min(
    (RIM.right - RIM.left) / 2 / Math.abs(dx),
    (dy < 0 ? middleY - RIM.top : RIM.bottom - middleY) / Math.abs(dy),
  );
  return {
    x: Math.round(SCREEN.width / 2 + dx * share),
    y: Math.round(Math.min(middleY + dy * share, touch && Math.abs(dx * share) > 150 ? TOUCH_BOTTOM : Infinity)),
    angle: Math.atan2(dy, dx),
    count: 1,
  };
}

function drawArrow({ art, layers }: Theatre, { x, y, angle }: Badge): void {
  layers.hud.draw(art.hud.frame('marker/arrow'), x + Math.cos(angle) * 14, y + Math.sin(angle) * 14, {
    rotation: angle,
  });
}

export function drawMarkers(theatre: Theatre): void {
  const { world, stage, art, layers, level, view } = theatre;
  const badges: Badge[] = [];
  world.each([Formation, Position], ({ state, homeX, homeY }, position) => {
    if (state === 'counted' || state === 'lost') return;
    const { x, y } = state === 'absent' ? { x: homeX, y: homeY } : position;
    if (stage.camera.sees(x, y, 8)) return;
    const badge = badgeFor(theatre, x, y);
    const neighbour = badges.find((other) => Math.hypot(other.x - badge.x, other.y - badge.y) < CROWDED);
    if (neighbour) neighbour.count++;
    else badges.push(badge);
  });
  for (const badge of badges) {
    drawArrow(theatre, badge);
    layers.hud.draw(art.hud.frame('marker/formation', view.elapsed), badge.x, badge.y);
    if (badge.count > 1)
      layers.hud.text(art.font, String(badge.count), badge.x + 5, badge.y + 3, {
        colour: INK.paper,
        outline: INK.night,
      });
  }
  const { counted, lost } = world.resource(Run);
  const lift = world.get(world.first(Lift), Position);
  if (counted < level.pass || stage.camera.sees(lift.x, lift.y - 28, 20)) return;
  const badge = badgeFor(theatre, lift.x, lift.y - 28);
  if (
    counted + lost < level.total &&
    badges.some((other) => Math.hypot(other.x - badge.x, other.y - badge.y) < CROWDED)
  )
    return;
  drawArrow(theatre, badge);
  layers.hud.draw(art.hud.frame('marker/lift'), badge.x, badge.y);
}
