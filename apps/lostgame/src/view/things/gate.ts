import { Position } from '@lostgame/engine';
import { GATE_SLIDE_TICKS, Gate, GateMoved, SwitchFlipped } from '../../rules/things/gate';
import { Switch } from '../../rules/things/switch';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { pixel } from '../effects/pixel';
import { PARTICLES } from '../effects/presets';

/** Pixels from one bead of a cable to the next. */
const CABLE_PITCH = 8;
const LYING = { rotation: -Math.PI / 2 };

/** A cable from a switch to each of its gates says what opens what. It turns corners, so that it is not taken for an aim line. */
function drawCables(
  { world, layers, view, stage }: ViewContext,
  channel: number,
  on: boolean,
  x: number,
  y: number,
): void {
  const colour = on ? INK.healed : INK.hurt;
  const position = world.columns(Position);
  const gate = world.columns(Gate);
  for (const row of world.rows(Gate)) {
    if (gate.channel[row] !== channel) continue;
    const wayX = Math.sign(position.x[row] - x);
    const wayY = Math.sign(position.y[row] - y);
    const across = Math.abs(position.x[row] - x);
    const length = across + Math.abs(position.y[row] - y);
    if (!stage.camera.sees(x + (wayX * across) / 2, (y + position.y[row]) / 2, length / 2 + CABLE_PITCH)) continue;
    for (let along = on ? (view.elapsed * 30) % CABLE_PITCH : 0; along < length; along += CABLE_PITCH) {
      const left = pixel(x + wayX * Math.min(along, across)) - 1;
      const top = pixel(y + wayY * Math.max(0, along - across)) - 1;
      if (stage.camera.sees(left, top, 2 * CABLE_PITCH)) layers.glow.rect(left, top, 2, 2, colour, on ? 1 : 0.75);
    }
  }
}

export function gatesView(context: ViewContext): void {
  const { view, world, art, layers, effects, stage, audio } = context;
  view.on(SwitchFlipped, (at) => {
    effects.sound('switch', at);
    if (at.on) layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(GateMoved, () => audio.play('gate'));
  view.system('draw', function drawGates(): void {
    world.each([Switch, Position], ({ on, ticks, offAt, channel }, { x, y }) => {
      drawCables(context, channel, on, x, y);
      layers.pickups.draw(art.props.frame(on ? 'switch/on' : 'switch/off', view.elapsed), x, y);
      stage.lights.point(x, y, 48, on ? INK.healed : INK.lamp, 0.6);
      if (!on || ticks === 0) return;
      layers.labels.rect(x - 13, y - 19, 26, 5, INK.night);
      layers.labels.rect(x - 12, y - 18, (24 * (offAt - world.time)) / ticks, 3, INK.healed);
    });
    world.each([Gate, Position], ({ width, height, slide }, { x, y }) => {
      const upright = height >= width;
      const length = Math.max(width, height);
      if (!stage.camera.sees(x, y, length)) return;
      const drawnIn = ((length - 5) * slide) / GATE_SLIDE_TICKS;
      for (let across = TILE / 2; across < Math.min(width, height); across += TILE) {
        for (let along = 0; along < length; along += TILE) {
          const hidden = Math.max(0, Math.ceil(drawnIn - along));
          if (hidden >= TILE) continue;
          const frame = art.props.frame(along + TILE >= length ? 'gate/end' : 'gate/segment');
          const middle = along + TILE / 2 - drawnIn;
          const left = x - width / 2 + (upright ? across : middle);
          const top = y - height / 2 + (upright ? middle : across);
          layers.pickups.crop(frame, left, top, 0, hidden, TILE, TILE - hidden, upright ? undefined : LYING);
        }
      }
    });
  });
}
