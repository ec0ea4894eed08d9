import { NO_ENTITY, Position, TICK_SECONDS } from '@lostgame/engine';
import type { TextStyle } from '@lostgame/engine/render';
import { LevelCleared } from '../../rules/state/clearing';
import { Run } from '../../rules/state/run';
import { Lift, LiftOpened } from '../../rules/things/lift';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

/** Pixels from its floor to the middle of its sign. */
export const SIGN_HEIGHT = 63;

export function liftView({ view, world, level, art, layers, effects, stage, audio }: ViewContext): void {
  const opening = art.props.animation('lift/opening');
  view.on(LiftOpened, () => audio.play('lift-open'));
  view.on(LevelCleared, ({ x, y, byLift }) => {
    if (byLift) audio.play('lift-enter');
    audio.duck(0.3, 2);
    effects.play('fx/ring-big', x, y - 20, { tint: INK.healed });
    effects.flash(x, y - 24, 240, INK.healed, 1.2);
    layers.effects.emit(PARTICLES.rising, x, y - 20, { count: 40 });
  });
  const sign: TextStyle = { colour: INK.paper, align: 'center', scale: 2 };
  const motes = { count: 0 };
  view.system('draw', function drawLift(): void {
    const lift = world.first(Lift);
    if (lift === NO_ENTITY) return;
    const { x, y } = world.get(lift, Position);
    if (!stage.camera.sees(x, y, 140)) return;
    const { openedAt } = world.get(lift, Lift);
    const open = openedAt >= 0;
    const age = (world.time - openedAt) * TICK_SECONDS;
    const animation = !open ? 'lift/closed' : age < opening.seconds ? 'lift/opening' : 'lift/open';
    layers.props.draw(art.props.frame(animation, age), x, y);
    sign.colour = open ? INK.healed : INK.paper;
    const { counted } = world.resource(Run);
    layers.pickups.text(
      art.font,
      `${counted}/${counted < level.pass ? level.pass : level.total}`,
      x,
      y - SIGN_HEIGHT - 9,
      sign,
    );
    stage.lights.point(x, y - 30, open ? 130 : 70, INK.lamp, open ? 1 : 0.5);
    motes.count = 6 * view.seconds;
    if (open) layers.effects.emit(PARTICLES.rising, x, y - 12, motes);
  });
}
