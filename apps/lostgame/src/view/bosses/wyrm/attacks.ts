// Her beams, icicles and breath. The marks that announce them are the shared warnings.
import { lerp, type Point, Position, type Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { WARNING_TICKS } from '../../../rules/bosses/warning';
import { iciclePoint, STRIKES, Strike } from '../../../rules/bosses/wyrm/attacks';
import { mouthOf } from '../../../rules/bosses/wyrm/body';
import { targetOf, Wyrm } from '../../../rules/bosses/wyrm/lair';
import { bossOf } from '../../../rules/state/boss';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { COLOURS, GLASS } from './colours';

/** How many puffs make her breath, the times a second that one goes its length, and the ticks that it takes to reach the floor. */
const BREATH = { puffs: 22, rate: 1.9, reachTicks: 6 };
/** The motes that she draws in before it, and the pixels from which they come. */
const INTAKE = { motes: 14, reach: 54 };

function drawGlint({ art, layers, stage }: ViewContext, from: Point, to: Point, ticks: number): void {
  const charge = Math.min(1, ticks / WARNING_TICKS);
  layers.effects.draw(art.props.frame('haze'), from.x, from.y, { scale: charge, alpha: charge, additive: true });
  if (ticks < WARNING_TICKS) return;
  const left = 1 - ((ticks - WARNING_TICKS) / STRIKES.glint.ticks) ** 3;
  const width = 2 * STRIKES.glint.radius * left;
  layers.effects.line(from.x, from.y, to.x, to.y, COLOURS.violet, 0.5, width + 6);
  layers.effects.line(from.x, from.y, to.x, to.y, COLOURS.aurora, 0.9, width);
  layers.effects.line(from.x, from.y, to.x, to.y, INK.paper, 1, width / 2);
  stage.lights.point(to.x, to.y, 100, COLOURS.aurora, left);
}

function drawBreath({ view, world, layers, stage }: ViewContext, sheet: Sheet<Frame>): void {
  const wyrm = world.get(bossOf(world), Wyrm);
  const [from, to] = [mouthOf(world.get(bossOf(world), Position), wyrm.gaze), targetOf(wyrm)];
  for (let mote = 0; wyrm.act === 'inhale' && mote < INTAKE.motes; mote++) {
    const away = INTAKE.reach * (1 - ((view.elapsed * 2 + mote * 0.37) % 1));
    const angle = wyrm.gaze + Math.sin(mote * 5.1) * 1.3;
    layers.effects.rect(from.x + Math.cos(angle) * away, from.y + Math.sin(angle) * away, 2, 2, COLOURS.frost);
  }
  if (wyrm.act !== 'breathe') return;
  const flow = view.elapsed * BREATH.rate * BREATH.puffs;
  for (let place = 0; place < BREATH.puffs; place++) {
    const share = (place + (flow % 1)) / BREATH.puffs;
    if (share > wyrm.ticks / BREATH.reachTicks) break;
    const puff = place - Math.floor(flow);
    const [x, y] = [lerp(from.x, to.x, share) + Math.sin(puff * 2.4) * 7 * share, lerp(from.y, to.y - 8, share)];
    const frame = sheet.frame(`puff/${Math.min(2, Math.floor(share * 4))}`, view.elapsed + Math.abs(puff % 4) * 0.06);
    layers.actors.draw(frame, x, y, { alpha: 0.85 });
  }
  layers.effects.emit({ ...GLASS, areaX: 12 }, to.x, to.y - 6, { count: 70 * view.seconds });
  stage.lights.point(to.x, to.y - 40, 110, COLOURS.frost, 0.4);
}

export function attacksView(context: ViewContext, sheet: Sheet<Frame>): void {
  const { view, world, layers } = context;
  view.system('draw', function drawWyrmAttacks(): void {
    drawBreath(context, sheet);
    world.each([Strike, Position], ({ kind, ticks, toX, toY }, from) => {
      if (ticks < 0) return;
      if (kind === 'glint') drawGlint(context, from, { x: toX, y: toY }, ticks);
      else {
        const scale = Math.min(1, 0.2 + ticks / 30);
        layers.effects.draw(sheet.frame('icicle'), toX, iciclePoint(from.y, toY, ticks), { scale });
      }
    });
  });
}
