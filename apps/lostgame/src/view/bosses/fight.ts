// What every boss fight shows and sounds, whoever the boss is.
import type { WorldReader } from '@lostgame/engine';
import type { BossName } from '../../rules/bosses/all/list';
import { ARC } from '../../rules/bosses/boss';
import { BossChanged, BossWounded, Clanked } from '../../rules/bosses/fight';
import { Boss, bossOf } from '../../rules/state/boss';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';
import { entranceView } from './entrance';
import { healthBarView } from './health-bar';
import { warningsView } from './warnings';

const FLASH_TICKS = 10;

/** From 1 down to 0 just after a wound: the `flash` to draw a boss with. */
export function woundFlash(world: WorldReader): number {
  return Math.max(0, 1 - (world.time - world.get(bossOf(world), Boss).woundedAt) / FLASH_TICKS) * 0.6;
}

function respondToHits({ view, world, effects, layers, stage, audio, messages }: ViewContext): void {
  let saidAt = -Infinity;
  view.on(Clanked, (at) => {
    effects.sound('boss-clank', at);
    effects.play('fx/ring', at.x, at.y, { tint: INK.muted });
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
    if (view.elapsed - saidAt < 0.5) return;
    saidAt = view.elapsed;
    effects.pop(messages.t('hud.clank'), at.x, at.y - 10, INK.muted);
  });
  view.on(BossWounded, ({ x, y, last }) => {
    const { wounds, health } = world.get(bossOf(world), Boss);
    audio.play('boss-wound', { rate: 2 ** ((4 * wounds) / health / 12) });
    if (last) audio.play('boss-break');
    audio.duck(0.45, last ? 1.4 : 0.4);
    effects.play('fx/hit', x, y, { scale: 2 });
    effects.play('fx/ring-big', x, y, { tint: INK.paper });
    effects.flash(x, y, last ? 320 : 200, INK.paper, 0.5);
    layers.effects.emit(PARTICLES.sparks, x, y, { count: last ? 60 : 30 });
    stage.camera.shake(last ? 9 : 6, last ? 0.6 : 0.35);
  });
  view.on(BossChanged, ({ state }) => {
    if (state === 'putt') audio.play('boss-yield');
  });
}

/** On its way to the tee a formation is `homing`, which is drawn faint. This one is a prize, and shines. */
function drawPrize({ view, world, art, layers }: ViewContext): void {
  const { state, ticks, formation } = world.get(bossOf(world), Boss);
  if (state !== 'putt' || ticks > ARC.ticks) return;
  const [x, y] = [view.x(formation), view.y(formation)];
  layers.actors.draw(art.actors.frame('formation/spin', view.elapsed), x, y, { flash: 1 - ticks / ARC.ticks });
  layers.effects.emit({ ...PARTICLES.rising, colours: RAMPS.crystal }, x, y, { count: 60 * view.seconds });
}

export function fightView(context: ViewContext, name: BossName): void {
  for (const bank of ['boss', name]) void context.audio.loadEffects(`effects-${bank}`);
  respondToHits(context);
  warningsView(context);
  healthBarView(context);
  entranceView(context, name);
  context.view.system('draw', function drawKnockedOut(): void {
    drawPrize(context);
  });
}
