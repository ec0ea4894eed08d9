// Signposts, and the panel that speaks for them. It sits over the rock under the hero's feet, and moves to the top
// of the screen when she, her shot or her way is down there.
import { Attractor, Ball, Position, Terrain } from '@lostgame/engine';
import type { Theatre } from '../../play/theatre';
import { TILE } from '../../tuning';
import { SCREEN } from '../camera/framing';
import { INK } from '../effects/palette';
import { FormationCounted } from '../formations/formation';
import { heroOf } from '../hero/hero';
import { type Advice, adviceNow } from './advice';
import { drawIcon, ICON_HEIGHT, iconOf } from './control-icons';
import { Hint } from './rules';

const FADE_SECONDS = 0.14;
const CELEBRATION_SECONDS = 2;
/** The opacity of a panel that has a star or a formation behind it. */
const SEE_THROUGH = 0.3;
const PADDING = { x: 12, y: 8 };
/** The room for the panel. With touch it lies between the controls, which reach further in with a second skill. */
const ROOM = {
  clear: { right: 555, width: 470 },
  touch: { right: 472, width: 320 },
  touchWithSwitch: { right: 413, width: 266 },
};
const TOP = 76;
/** A hero or shot below this line of the screen would be covered by a panel at the bottom. */
const LOW_LINE = 284;

function hidesTarget({ world, stage }: Theatre, left: number, top: number, width: number, height: number): boolean {
  const { x, y } = world.columns(Position);
  const { ghost } = world.columns(Ball);
  const isBehind = (row: number): boolean =>
    Math.abs(x[row] - stage.camera.left - left - width / 2) < width / 2 + TILE / 2 &&
    Math.abs(y[row] - stage.camera.top - top - height / 2) < height / 2 + TILE / 2;
  return world.rows(Attractor).some(isBehind) || world.rows(Ball).some((row) => !ghost[row] && isBehind(row));
}

function drawPanel(theatre: Theatre, advice: Advice, atTop: boolean, shown: number): void {
  const { art, layers, view, input, comfort, level } = theatre;
  const still = comfort().reducedMotion;
  const icons = advice.controls.map((action) => iconOf(theatre, action));
  const iconsWidth = icons.reduce((width, icon) => width + icon.width + 3, icons.length > 0 ? 6 : 0);
  const touchRoom = level.skills.length > 1 && !atTop ? ROOM.touchWithSwitch : ROOM.touch;
  const room = input.device === 'touch' ? touchRoom : ROOM.clear;
  const wrap = room.width - iconsWidth - 2 * PADDING.x;
  const style = { colour: INK.paper, outline: INK.night, scale: 2, wrap, alpha: shown };
  const textHeight = art.font.height(advice.text, style);
  const width = iconsWidth + art.font.width(advice.text, style) + 2 * PADDING.x;
  const height = Math.max(ICON_HEIGHT, textHeight) + 2 * PADDING.y;
  const slide = still ? 0 : Math.round((1 - shown) * (1 - shown) * 14);
  const left = Math.round(Math.min((SCREEN.width - width) / 2, room.right - width));
  const top = atTop ? TOP - slide : SCREEN.height - 8 - height + slide;
  const glow = still ? 0.6 : 0.55 + 0.3 * Math.sin(view.elapsed * 4);
  for (const y of [top - 1, top + height]) layers.hud.rect(left + 1, y, width - 2, 1, INK.gold, glow * shown);
  for (const x of [left - 1, left + width]) layers.hud.rect(x, top + 1, 1, height - 2, INK.gold, glow * shown);
  const alpha = shown * (hidesTarget(theatre, left, top, width, height) ? SEE_THROUGH : 1);
  layers.hud.nineSlice(art.hud.frame('panel'), left, top, width, height, 8, { alpha });
  let x = left + PADDING.x;
  for (const icon of icons) {
    drawIcon(theatre, icon, x, top + Math.round((height - ICON_HEIGHT) / 2), !still && view.elapsed % 1 > 0.7, shown);
    x += icon.width + 3;
  }
  layers.hud.text(
    art.font,
    advice.text,
    left + PADDING.x + iconsWidth,
    top + Math.round((height - textHeight) / 2),
    style,
  );
}

/** Whether ground that she could walk on lies where the panel would, at the bottom of the screen. */
function wayRunsLow({ world, stage }: Theatre): boolean {
  const terrain = world.resource(Terrain);
  const top = stage.camera.top + LOW_LINE + TILE;
  for (let x = stage.camera.x - 7 * TILE; x <= stage.camera.x + 12 * TILE; x += TILE) {
    if (!terrain.isSolidAt(x, top) && terrain.floorBelow(x, top, SCREEN.height - LOW_LINE) !== undefined) return true;
  }
  return false;
}

export function hintsView(theatre: Theatre): void {
  const { view, world, art, layers, stage, audio } = theatre;
  const heard = new Set<string>();
  let panel: { readonly advice: Advice; readonly atTop: boolean } | undefined;
  let shown = 0;
  let quietUntil = 0;
  view.on(FormationCounted, () => {
    quietUntil = view.elapsed + CELEBRATION_SECONDS;
  });
  view.system('draw', function drawHints(): void {
    world.each([Hint, Position], (_hint, { x, y }) =>
      layers.props.draw(art.props.frame('signpost', view.elapsed + x), x, y),
    );
    const advice = adviceNow(theatre, view.elapsed < quietUntil);
    const lowest = advice ? Math.max(view.y(heroOf(world)) + 12, theatre.aimed()?.points.at(-1) ?? 0) : 0;
    const low = advice?.pointsDown === true || lowest - stage.camera.top > LOW_LINE;
    // While she aims, the way ahead is the shot's.
    const atTop = low || (advice !== undefined && !theatre.aimed() && wayRunsLow(theatre));
    // Once at the top it stays there until the advice changes, so that it does not hop about.
    const current = panel !== undefined && panel.advice.text === advice?.text && (panel.atTop || !atTop);
    shown = Math.max(0, Math.min(1, shown + (current ? view.seconds : -view.seconds) / FADE_SECONDS));
    if (!current && shown === 0) {
      panel = advice && { advice, atTop };
      shown = advice ? Math.min(1, view.seconds / FADE_SECONDS) : 0;
      if (advice && !heard.has(advice.text)) audio.play('hint');
      if (advice) heard.add(advice.text);
    }
    if (panel && shown > 0) drawPanel(theatre, panel.advice, panel.atTop, shown);
  });
}
