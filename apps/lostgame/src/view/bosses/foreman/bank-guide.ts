// While the second phase's hint shows, a dotted line draws the bank that it speaks of, from where she stands.
import { lerp, Position, Terrain } from '@lostgame/engine';
import { isBoilerOpen, PARTS, placeOn, Rig } from '../../../rules/bosses/foreman/rig';
import { Boss, bossOf } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import { PIP } from '../../../rules/tuning';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { bossLesson } from '../../hints/boss-lesson';
import { drawTarget, isOnTarget } from '../target';

/** Pixels from the rig's middle: the nearest and furthest places from which the bank is drawn. */
const FROM = { near: 130, far: 250 };
/** Where Pip is set, from the hero; and the height above the floor at which the bank is aimed. */
const PIP_SET = { ahead: 16, above: 11 };
const BOILER_TOP = 66;
const DOTS = 9;

export function bankGuideView(context: ViewContext): void {
  const { view, world, layers, comfort } = context;
  view.system('draw', function drawBankGuide(): void {
    const rig = world.get(bossOf(world), Rig);
    if (bossLesson(world) !== 'foremanRoof' || !isBoilerOpen(rig, world.get(bossOf(world), Boss))) return;
    const hero = world.get(heroOf(world), Position);
    const along = (hero.x - placeOn(world, 0, 0).x) * rig.facing - PIP_SET.ahead;
    const from = placeOn(world, Math.max(FROM.near, Math.min(FROM.far, along)), 2 * PIP_SET.above);
    const to = placeOn(world, PARTS.boiler.x - 12, BOILER_TOP);
    const roof = world.resource(Terrain).raycast(to.x, to.y, to.x, 0);
    if (!roof) return;
    const y = roof.y + PIP.radius;
    const x = Math.round(lerp(from.x, to.x, (from.y - y) / (from.y + to.y - 2 * y)));
    drawTarget(context, x, y, 10, isOnTarget(context));
    if (context.aimed()) return;
    const flow = comfort().reducedMotion ? 0 : (view.elapsed * 3) % 1;
    for (let dot = 0; dot < 2 * DOTS; dot++) {
      const [start, end] = dot < DOTS ? [from, { x, y }] : [{ x, y }, to];
      const share = ((dot % DOTS) + flow) / DOTS;
      const [left, top] = [lerp(start.x, end.x, share), lerp(start.y, end.y, share)].map(Math.round);
      layers.effects.rect(left - 2, top - 2, 5, 5, INK.night, 0.7);
      layers.effects.rect(left - 1, top - 1, 3, 3, INK.paper);
    }
  });
}
