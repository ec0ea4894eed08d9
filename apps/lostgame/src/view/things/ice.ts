import { Position, TICK_SECONDS } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { Ice, IceMelted, melts } from '../../rules/things/ice';
import { Star, starHome } from '../../rules/things/star-state';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { drawCable, type Spot } from './cable';

const MELT_SECONDS = 0.4;
const PANES = ['ice/pane-0', 'ice/pane-1', 'ice/pane-2', 'ice/pane-3'];
const FROST = [0xffffff, 0xcfe0ff, 0x92b0f4, 0x5c74cc];
const IN_A_TILE = { areaX: TILE / 2, areaY: TILE / 2, colours: FROST };
const DROPS: ParticlePreset = { ...IN_A_TILE, count: 7, life: [0.4, 0.9], speed: [10, 70], gravity: 420, size: [1, 3] };
const STEAM: ParticlePreset = {
  ...IN_A_TILE,
  count: 4,
  life: [0.7, 1.5],
  speed: [12, 40],
  angle: -Math.PI / 2,
  spread: 0.7,
  size: [2, 4],
  endSize: 2,
  alpha: 0.45,
  sway: 3,
};

/** Calls `visit` with the middle of each of a block's tiles. */
function eachTile({ x, y }: Spot, width: number, height: number, visit: (x: number, y: number) => void): void {
  for (let down = TILE / 2; down < height; down += TILE) {
    for (let across = TILE / 2; across < width; across += TILE) visit(x - width / 2 + across, y - height / 2 + down);
  }
}

/** It slumps from the top as `melted` goes from 0 to 1. */
function drawBlock({ art, layers, view }: ViewContext, at: Spot, width: number, height: number, melted: number): void {
  const layer = layers.pickups;
  const style = { alpha: 1 - melted };
  const bottom = at.y + height / 2;
  const standing = Math.round(height * (1 - melted * melted));
  const [left, top] = [at.x - width / 2, bottom - standing];
  eachTile(at, width, height, (x, y) => {
    const hidden = Math.max(0, top - y + TILE / 2);
    const pane = art.actors.frame(PANES[(Math.floor(x / TILE) & 1) + 2 * (Math.floor(y / TILE) & 1)]);
    // A pane has a clear border of one pixel.
    if (hidden < TILE) layer.crop(pane, x, y, 1, 1 + hidden, TILE, TILE - hidden, style);
  });
  layer.rect(left, top, 1, standing, FROST[1], style.alpha);
  layer.rect(left + width - 1, top, 1, standing, FROST[2], style.alpha);
  layer.rect(left, bottom - 2, width, 2, FROST[3], style.alpha);
  layer.rect(left, top, width, 2, FROST[0], style.alpha);
  if (melted === 0) layer.draw(art.actors.frame('ice/seal', view.elapsed), at.x, at.y);
}

export function iceView(context: ViewContext): void {
  const { view, world, layers, effects, stage } = context;
  view.on(IceMelted, (at) => {
    const { width, height } = world.get(at.entity, Ice);
    effects.sound('melt', at);
    eachTile(at, width, height, (x, y) => {
      if (!stage.camera.sees(x, y, TILE)) return;
      layers.effects.emit(DROPS, x, y);
      layers.effects.emit(STEAM, x, y);
    });
  });
  view.system('draw', function drawIce(): void {
    world.each([Ice, Position], ({ width, height, meltedAt }, at, block) => {
      const melted = meltedAt < 0 ? 0 : ((world.time - meltedAt) * TICK_SECONDS) / MELT_SECONDS;
      if (melted >= 1) return;
      for (const row of world.rows(Star)) {
        const star = world.entityAt(row);
        if (melts(world, star, block)) drawCable(context, starHome(world, star), at, INK.star, meltedAt >= 0);
      }
      if (stage.camera.sees(at.x, at.y, Math.max(width, height))) drawBlock(context, at, width, height, melted);
    });
  });
}
