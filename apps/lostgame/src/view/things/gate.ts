import { Position } from '@lostgame/engine';
import { GATE_SLIDE_TICKS, Gate, GateMoved, SwitchFlipped } from '../../rules/things/gate';
import { NO_CHANNEL, Star, starHome } from '../../rules/things/star-state';
import { Switch } from '../../rules/things/switch';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';
import { drawCable, type Spot } from './cable';
import { guardsView } from './guards';

const LYING = { rotation: -Math.PI / 2 };

/** A gate that a star has opened never shuts again, so it leaves no stub or cable to hang in the air. */
function isGone({ world }: ViewContext, channel: number, slide: number): boolean {
  if (slide < GATE_SLIDE_TICKS || channel === NO_CHANNEL) return false;
  const star = world.columns(Star);
  return world.rows(Star).some((row) => star.channel[row] === channel && star.litAt[row] >= 0);
}

export function drawCables(context: ViewContext, channel: number, from: Spot, colour: number, on: boolean): void {
  context.world.each([Gate, Position], (gate, to) => {
    if (gate.channel === channel && !isGone(context, channel, gate.slide)) drawCable(context, from, to, colour, on);
  });
}

export function gatesView(context: ViewContext): void {
  const { view, world, art, layers, effects, stage, audio } = context;
  view.on(SwitchFlipped, (at) => {
    effects.sound('switch', at);
    if (at.on) layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  guardsView(context);
  view.on(GateMoved, () => audio.play('gate'));
  view.system('draw', function drawGates(): void {
    world.each([Switch, Position], ({ on, ticks, offAt, channel }, { x, y }) => {
      drawCables(context, channel, { x, y }, on ? INK.healed : INK.hurt, on);
      layers.pickups.draw(art.props.frame(on ? 'switch/on' : 'switch/off', view.elapsed), x, y);
      stage.lights.point(x, y, 48, on ? INK.healed : INK.lamp, 0.6);
      if (!on || ticks === 0) return;
      layers.labels.rect(x - 13, y - 19, 26, 5, INK.night);
      layers.labels.rect(x - 12, y - 18, (24 * (offAt - world.time)) / ticks, 3, INK.healed);
    });
    world.each([Star], ({ channel, litAt }, star) => {
      if (channel !== NO_CHANNEL) drawCables(context, channel, starHome(world, star), INK.star, litAt >= 0);
    });
    world.each([Gate, Position], ({ width, height, slide, channel }, { x, y }) => {
      const upright = height >= width;
      const length = Math.max(width, height);
      if (!stage.camera.sees(x, y, length) || isGone(context, channel, slide)) return;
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
