// The ring, which fills as the lamp warms, and the lamp's glow and beams.
import { Position, type View } from '@lostgame/engine';
import { drawArc } from '@lostgame/engine/pixi';
import type { Layer, ParticlePreset } from '@lostgame/engine/render';
import { warmthOf } from '../rules/lamp';
import { Lamp, Lit, Ring } from '../rules/state';
import { LAMP } from '../tuning';
import type { Assets } from './assets';

const GOLD = 0xffd98a;
const DASHES = 12;
const TURN = 2 * Math.PI;

export function drawLamp(view: View, { things }: Assets, lines: Layer, light: Layer): void {
  const { world } = view;
  const animation = things.animation('dot');
  const sparks: ParticlePreset = {
    count: 50,
    life: [0.6, 1.6],
    speed: [60, 300],
    drag: 2,
    gravity: 60,
    size: [0.2, 0.6],
    colours: [0xffffff, GOLD],
    animation,
  };
  let [seconds, litSeconds] = [0, 0];
  view.on(Lit, ({ x, y }) => light.emit(sparks, x, y));

  function drawRing(warmth: number): void {
    const { x, y } = world.get(world.first(Ring), Position);
    // It is drawn round the whole lamp, although only the lamp's middle counts.
    const radius = LAMP.ringRadius + 16;
    for (let dash = 0; dash < DASHES; dash++) {
      const from = (dash * TURN) / DASHES + seconds / 3;
      drawArc(lines, x, y, radius, from, from + 0.3, { stroke: GOLD, thickness: 2.5, alpha: 0.85 });
    }
    drawArc(lines, x, y, radius, -TURN / 4, (warmth - 1 / 4) * TURN, { stroke: 0xffffff, thickness: 5 });
    light.draw(things.frame('glow'), x, y, { scale: 1.1, alpha: 0.25 + 0.08 * Math.sin(3 * seconds) });
  }

  view.system('draw', function shine(): void {
    const warmth = Math.min(1, warmthOf(world));
    seconds += view.seconds;
    litSeconds = warmth < 1 ? 0 : litSeconds + view.seconds;
    if (warmth < 1) drawRing(warmth);
    world.each([Lamp], (_, lamp) => {
      const [x, y] = [view.x(lamp), view.y(lamp)];
      light.draw(things.frame('glow'), x, y, { scale: 0.6 + 1.8 * warmth, alpha: 0.4 + 0.1 * warmth });
      // Beams that go round are seen from the side, so they shorten and lengthen.
      const reach = 5 * Math.sin(1.3 * litSeconds);
      for (const scaleX of warmth < 1 ? [] : [reach, -reach])
        light.draw(things.frame('ray'), x, y, { scaleX, scaleY: 2.2, tint: 0xffe070, alpha: 0.7 });
    });
  });
}
