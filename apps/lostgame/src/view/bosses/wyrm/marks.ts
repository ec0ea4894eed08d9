// What lies at the middle of the lair, and the marks that say what to go for.
import { approach, lerp, Position, type Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { BODY, mouthOf } from '../../../rules/bosses/wyrm/body';
import { isCoiled, Pearl } from '../../../rules/bosses/wyrm/breath';
import { EDDY, eddyOf, INSIDE } from '../../../rules/bosses/wyrm/chase';
import { TURN, Wyrm } from '../../../rules/bosses/wyrm/lair';
import { PATTERNS } from '../../../rules/bosses/wyrm/patterns';
import { Soaring } from '../../../rules/bosses/wyrm/soar';
import { Taken } from '../../../rules/state/ball-play';
import { Boss, bossOf, PHASES } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import { pipOf } from '../../../rules/state/pip';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { drawTarget, isOnTarget } from '../target';
import { COLOURS, MOTES } from './colours';

/** The whirl's arms, the dots of each, and its radians a second. */
const WHIRL = { arms: 6, dots: 12, spin: 1.6 };
/** The dots of the dial that shows how near she is to biting her tail, and then to letting go. */
const DIAL = { dots: 36, radius: 34 };
/** How far along her breath its mark is. */
const BREATH_MARK = 0.8;

function drawDot({ layers }: ViewContext, x: number, y: number, size: number, colour: number, alpha = 1): void {
  layers.actors.rect(Math.round(x - size / 2), Math.round(y - size / 2), size, size, colour, alpha);
}

function drawWhirl(context: ViewContext): void {
  const { view, world, comfort } = context;
  const { starX, starY, turn } = world.get(bossOf(world), Wyrm);
  const spun = comfort().reducedMotion ? 0 : view.elapsed * WHIRL.spin;
  const colour = isOnTarget(context) ? INK.healed : INK.pip;
  for (let arm = 0; arm < WHIRL.arms; arm++) {
    for (let dot = 0; dot < WHIRL.dots; dot++) {
      const share = dot / WHIRL.dots;
      const angle = turn * (spun + share * 1.3) + (arm * TURN) / WHIRL.arms;
      const radius = lerp(EDDY.caught, EDDY.tight, share * share);
      drawDot(
        context,
        starX + Math.cos(angle) * radius,
        starY + Math.sin(angle) * radius,
        dot < 6 ? 3 : 2,
        colour,
        1 - 0.6 * share,
      );
    }
  }
}

function drawDial(context: ViewContext, share: number): void {
  const { starX, starY } = context.world.get(bossOf(context.world), Wyrm);
  for (let dot = 0; dot < DIAL.dots; dot++) {
    const angle = (dot / DIAL.dots) * TURN;
    const [x, y] = [starX + Math.sin(angle) * DIAL.radius, starY - Math.cos(angle) * DIAL.radius];
    drawDot(context, x, y, 5, INK.night, 0.7);
    if (dot < share * DIAL.dots) drawDot(context, x, y, 3, INK.paper);
  }
}

function markChase(context: ViewContext): void {
  const { world, level } = context;
  const { act, ticks, travelled, starX, starY } = world.get(bossOf(world), Wyrm);
  const { pip } = eddyOf(world);
  if (act !== 'bitten') drawWhirl(context);
  if (act === 'bitten') drawDial(context, 1 - ticks / PATTERNS[level.difficulty].biteTicks);
  else if (pip === 'circling') drawDial(context, travelled / (BODY.length + BODY.mouth));
  if (pip === 'away') drawTarget(context, starX, starY, INSIDE.outer - 10, isOnTarget(context));
}

function markBreath(context: ViewContext): void {
  const { view, world, layers } = context;
  const [hero, pip] = [heroOf(world), pipOf(world)];
  const { act, gaze, toX, toY } = world.get(bossOf(world), Wyrm);
  const mouth = mouthOf(world.get(bossOf(world), Position), gaze);
  const [x, y] = [lerp(mouth.x, toX, BREATH_MARK), lerp(mouth.y, toY, BREATH_MARK)].map(Math.round);
  if (act === 'breathe') drawTarget(context, x, y, 22, isOnTarget(context));
  if (world.has(pip, Taken)) drawTarget(context, Math.round(view.x(pip)), Math.round(view.y(pip)), 22);
  if (world.has(hero, Soaring))
    layers.effects.emit({ ...MOTES, areaY: 3 }, view.x(hero), view.y(hero) + 12, { count: 90 * view.seconds });
}

export function marksView(context: ViewContext, sheet: Sheet<Frame>): void {
  const { view, world, art, layers, stage } = context;
  /** From 0 to 1 as her pearl comes out. */
  let shown = 0;
  view.system('draw', function drawLair(): void {
    const [{ act, starX, starY }, { state, phase }] = [world.get(bossOf(world), Wyrm), world.get(bossOf(world), Boss)];
    const isLast = phase === PHASES - 1;
    if (!isLast || state === 'fight' || state === 'stagger')
      layers.actors.draw(sheet.animation('shell').frames[phase], starX, starY);
    if (state === 'fight') (isLast ? markChase : markBreath)(context);
    shown = approach(shown, Number(isCoiled(act)), 6 * view.seconds);
    if (shown === 0) return;
    const [x, y] = [view.x(world.first(Pearl)), view.y(world.first(Pearl))].map(Math.round);
    layers.glow.draw(art.props.frame('haze'), x, y, { tint: COLOURS.gleam, alpha: 0.5 * shown });
    layers.actors.draw(sheet.frame('pearl', view.elapsed), x, y, { scale: shown });
    stage.lights.point(x, y, 80, COLOURS.gleam, 0.6 * shown);
    if (world.has(heroOf(world), Soaring)) drawTarget(context, x, y, 17, isOnTarget(context));
  });
}
