import type { Point, Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import type { ViewContext } from '../../context/view-context';

/** `vx` and `vy` are px/s. */
export interface CloudLook {
  readonly tint?: number;
  readonly scale?: number;
  readonly vx?: number;
  readonly vy?: number;
}

export type Cloud = (animation: 'smoke' | 'blast', at: Point, look?: CloudLook) => void;

export const TINTS = { steam: 0xffffff, soot: 0x8880a0, dust: 0xd8b494 };

/** Returns what starts a puff of smoke or a fireball, which drifts and plays once. */
export function createClouds({ view, layers }: ViewContext, sheet: Sheet<Frame>): Cloud {
  let clouds: (Point & CloudLook & { readonly name: string; readonly from: number })[] = [];
  view.system('draw', function drawClouds(): void {
    clouds = clouds.filter(({ name, from }) => view.elapsed - from < sheet.animation(name).seconds);
    for (const { name, from, x, y, vx = 0, vy = 0, tint, scale } of clouds) {
      const age = view.elapsed - from;
      const layer = name === 'blast' ? layers.effects : layers.actors;
      layer.draw(sheet.frame(name, age), Math.round(x + vx * age), Math.round(y + vy * age), { tint, scale });
    }
  });
  return (name, { x, y }, look) => clouds.push({ ...look, name, x, y, from: view.elapsed });
}

/** Returns what is true once in every so many ticks of the world's time. */
export function createBeat({ world }: ViewContext): (ticks: number) => boolean {
  let last = world.time;
  return (ticks) => {
    if (Math.abs(world.time - last) < ticks) return false;
    last = world.time;
    return true;
  };
}
