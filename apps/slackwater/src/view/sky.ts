// The light of the hour, lamps, and gulls.
import { Position, RigidBody } from '@lostgame/engine';
import { Berth, Cargo } from '../rules/cargo';
import { Lamp } from '../rules/lamps';
import { Mine } from '../rules/obstacles';
import { Tug } from '../rules/tug';
import { Whirlpool } from '../rules/water';
import type { ViewContext } from './view-context';

const WARM = 0xff9838;
const PALE = 0xfff0c0;

/** Adds the systems that light the harbour. `daylight` is 0xRRGGBB. */
export function drawSky({ view, stage, sheet, air, glow }: ViewContext, daylight: number): void {
  const { world } = view;
  const { lights } = stage;
  const dark = 1 - ((daylight >> 8) & 255) / 255;
  lights.ambient = daylight;
  view.system('draw', function drawLights(): void {
    world.each([Position, Lamp], ({ x, y }, { sweeps }) => {
      lights.point(x, y, 46, WARM, 0.9 * dark);
      if (sweeps) lights.cone(x, y, 300, view.elapsed * 0.7, 0xfff0b0, 1.1 * dark);
    });
    world.each([Position, RigidBody, Tug], ({ x, y }, { angle }) => {
      lights.point(x, y, 50, WARM, 0.9 * dark);
      lights.cone(x, y, 130, angle, 0xfff0b0, 1.1 * dark);
    });
    for (const marked of [Cargo, Berth, Whirlpool])
      world.each([Position, marked], ({ x, y }) => lights.point(x, y, 48, PALE, 0.8 * dark));
    world.each([Position, Mine], ({ x, y }) => {
      const pulse = 0.6 + 0.4 * Math.sin(view.elapsed * 5);
      lights.point(x, y, 30, 0xff4060, 2 * pulse);
      glow.draw(sheet.frame('puff', 0), x, y - 8, { tint: 0xff4060, scale: 0.5, alpha: pulse });
    });
  });
  view.system('draw', function flyGulls(): void {
    for (let gull = 1; gull <= 4; gull++) {
      const time = view.elapsed + gull * 17.3;
      const x = 320 + 360 * Math.sin(time * 0.07 + gull);
      const y = 180 + 150 * Math.sin(time * 0.11 * (1 + gull / 5));
      air.draw(sheet.frame('gull', time), x + 10, y + 26, { tint: 0x1b1f3b, alpha: 0.2 });
      air.draw(sheet.frame('gull', time), x, y);
    }
  });
}
