// What lies on the water: berths, whirlpools, wakes, and flecks that show the flow.
import { hypot, Position, RigidBody } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { Berth } from '../rules/cargo';
import { flowAt, Whirlpool } from '../rules/water';
import type { ViewContext } from './view-context';

const FOAM = 0xeafcf4;
const BERTH_COLOURS: Readonly<Record<string, number>> = { container: 0xff8a70, barrel: 0xffd447, timber: 0xfdf0c4 };
const FLECK: ParticlePreset = { life: [0.4, 0.8], size: [1, 2], colours: [FOAM], alpha: 0.8, fade: 'in-out' };
const WAKE: ParticlePreset = {
  life: [0.5, 1.1],
  speed: [2, 12],
  size: [1, 3],
  endSize: 0.4,
  areaX: 7,
  areaY: 6,
  colours: [FOAM, 0xa8e8e8, 0x70ccd8],
};

/** Adds the water's systems to the view. */
export function drawWater({ view, stage, sheet, surface }: ViewContext): void {
  const { world } = view;
  view.system('draw', function drawBerths(): void {
    world.each([Berth, Position], ({ takes, width, height }, { x, y }) => {
      const colour = BERTH_COLOURS[takes];
      const left = x - width / 2;
      const top = y - height / 2;
      surface.rect(left, top, width, height, 0x10305c, 0.4);
      surface.draw(sheet.frame(`${takes}/sign`, 0), x, y + 3, {
        alpha: 0.8 + 0.2 * Math.sin(view.elapsed * 4),
        tint: colour,
      });
      const dashOffset = Math.floor(view.elapsed * 8) % 8;
      for (let along = dashOffset; along < width - 3; along += 8) {
        surface.rect(left + along, top, 5, 2, colour);
        surface.rect(left + width - along - 5, top + height - 2, 5, 2, colour);
      }
      for (let along = dashOffset; along < height - 3; along += 8) {
        surface.rect(left + width - 2, top + along, 2, 5, colour);
        surface.rect(left, top + height - along - 5, 2, 5, colour);
      }
    });
  });
  view.system('draw', function drawWhirlpools(): void {
    const frame = sheet.frame('whirlpool', view.elapsed);
    world.each([Whirlpool, Position], ({ radius }, { x, y }) => surface.draw(frame, x, y, { scale: radius / 56 }));
  });
  view.system('present', function emitFoam(): void {
    for (let fleck = 0; fleck < 8; fleck++) {
      const x = Math.random() * stage.width;
      const y = Math.random() * stage.height;
      const flow = flowAt(world, x, y);
      const rate = flow.x || flow.y ? 60 : 4;
      surface.emit(FLECK, x, y, { count: rate * view.seconds, velocityX: flow.x, velocityY: flow.y });
    }
    world.each([Position, RigidBody], ({ x, y }, { vx, vy }) => {
      surface.emit(WAKE, x, y, { count: hypot(vx, vy) * 0.9 * view.seconds });
    });
  });
}
