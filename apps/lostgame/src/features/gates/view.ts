import { Position } from '@lostgame/engine';
import type { Theatre } from '../../play/theatre';
import { TILE } from '../../tuning';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';
import { GATE_SLIDE_TICKS, Gate, GateMoved, SwitchFlipped } from './rules';
import { Switch } from './switch';

const CABLE_PITCH = 7;

/** A dotted cable from a switch to each of its gates says what opens what. */
function drawCables({ world, layers, view }: Theatre, channel: number, on: boolean, x: number, y: number): void {
  world.each([Gate, Position], (gate, to) => {
    if (gate.channel !== channel) return;
    const dots = Math.hypot(to.x - x, to.y - y) / CABLE_PITCH;
    for (let dot = on ? (view.elapsed * 3) % 1 : 0; dot < dots; dot++) {
      layers.glow.rect(
        x + ((to.x - x) * dot) / dots,
        y + ((to.y - y) * dot) / dots,
        1,
        1,
        on ? INK.healed : INK.muted,
        on ? 0.9 : 0.5,
      );
    }
  });
}

export function gatesView(theatre: Theatre): void {
  const { view, world, art, layers, effects, stage, audio } = theatre;
  view.on(SwitchFlipped, (at) => {
    effects.sound('switch', at);
    if (at.on) layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(GateMoved, () => audio.play('gate'));
  view.system('draw', function drawGates(): void {
    world.each([Switch, Position], ({ on, ticks, offAt, channel }, { x, y }) => {
      drawCables(theatre, channel, on, x, y);
      layers.pickups.draw(art.props.frame(on ? 'switch/on' : 'switch/off', view.elapsed), x, y);
      stage.lights.point(x, y, 48, on ? INK.healed : INK.lamp, 0.6);
      if (!on || ticks === 0) return;
      layers.labels.rect(x - 13, y - 19, 26, 5, INK.night);
      layers.labels.rect(x - 12, y - 18, (24 * (offAt - world.time)) / ticks, 3, INK.healed);
    });
    world.each([Gate, Position], ({ width, height, slide }, { x, y }) => {
      const upright = height >= width;
      const length = Math.max(width, height);
      const drawnIn = ((length - 5) * slide) / GATE_SLIDE_TICKS;
      for (let across = TILE / 2; across < Math.min(width, height); across += TILE) {
        for (let along = 0; along < length; along += TILE) {
          const hidden = Math.max(0, Math.ceil(drawnIn - along));
          if (hidden >= TILE) continue;
          const frame = art.props.frame(along + TILE >= length ? 'gate/end' : 'gate/segment');
          const middle = along + TILE / 2 - drawnIn;
          const left = x - width / 2 + (upright ? across : middle);
          const top = y - height / 2 + (upright ? middle : across);
          layers.pickups.crop(frame, left, top, 0, hidden, TILE, TILE - hidden, {
            rotation: upright ? 0 : -Math.PI / 2,
          });
        }
      }
    });
  });
}
