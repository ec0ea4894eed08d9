import { BallTeleported, type Entity, Portal, Position } from '@lostgame/engine';
import { Rift } from '../../rules/things/rift';
import type { ViewContext } from '../context/view-context';
import { PARTICLES } from '../effects/presets';

/** Four colours and three runes make twelve pairs. None is the colour of a formation, a star, the edge or a bumper. */
const TINTS = [0xffffff, 0x6c9cff, 0xb890ff, 0xff6a5c];
const RUNES = ['rift-mouth/rune-0', 'rift-mouth/rune-1', 'rift-mouth/rune-2'];
const GLOW = 60;
/** Pixels from the centre at which the arrows that show the way out begin, and between one and the next. */
const ARROWS = { from: 14, gap: 9 };

export function riftsView({ view, world, art, layers, effects, stage, audio, comfort }: ViewContext): void {
  const flare = (mouth: Entity): void => {
    const { x, y } = world.get(mouth, Position);
    const tint = TINTS[world.get(mouth, Rift).pair % TINTS.length];
    effects.play('fx/ring', x, y, { tint });
    effects.flash(x, y, 120, tint, 0.35);
    layers.effects.emit(PARTICLES.sparks, x, y);
  };
  view.on(BallTeleported, ({ from, to }) => {
    audio.play('rift-pass');
    flare(from);
    flare(to);
  });
  view.system('draw', function drawRifts(): void {
    const march = comfort().reducedMotion ? 0.5 : (view.elapsed * 1.5) % 1;
    world.each([Rift, Portal, Position], ({ pair }, { angle }, { x, y }) => {
      if (!stage.camera.sees(x, y, GLOW)) return;
      const tint = TINTS[pair % TINTS.length];
      layers.pickups.draw(art.actors.frame('rift-mouth/idle', view.elapsed), x, y, { tint });
      layers.pickups.draw(art.actors.frame(RUNES[pair % RUNES.length]), x, y, { tint });
      for (let along = march; along < 2; along++) {
        const out = ARROWS.from + along * ARROWS.gap;
        const style = { tint, rotation: angle, alpha: Math.min(1, 3 * along, 2 * (2 - along)) };
        const arrow = art.actors.frame('rift-mouth/arrow');
        layers.pickups.draw(arrow, x + Math.cos(angle) * out, y + Math.sin(angle) * out, style);
      }
      stage.lights.point(x, y, GLOW, tint, 0.5);
    });
  });
}
