// The meltwater and its floes. The water is drawn in front of the hero, so that she wades.
import { Platform, type Sheet, Terrain } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { FLOE, Floe } from '../../../rules/bosses/wyrm/floes';
import { Wyrm } from '../../../rules/bosses/wyrm/lair';
import { bossOf } from '../../../rules/state/boss';
import type { ViewContext } from '../../context/view-context';
import { COLOURS } from './colours';

const WATER = { deep: 0x1d2b5e, shallow: 0x4a7bbd };
/** Pixels across one column of water. */
const COLUMN = 4;

export function floodView({ view, world, layers }: ViewContext, sheet: Sheet<Frame>): void {
  const { starX, floor } = world.get(bossOf(world), Wyrm);
  const terrain = world.resource(Terrain);
  const [left, right] = [terrain.left, terrain.right].map((end) =>
    Math.round(terrain.raycast(starX, floor - 1, end, floor - 1)?.x ?? end),
  );
  view.system('draw', function drawFlood(): void {
    const { flood } = world.get(bossOf(world), Wyrm);
    if (flood === 0) return;
    world.each([Floe, Platform], (_, { width }, floe) => {
      const alpha = Math.min(1, 3 * flood);
      layers.actors.draw(sheet.frame(`floe/${width}`), view.x(floe), view.y(floe) - FLOE.thickness / 2, { alpha });
    });
    for (let x = left; x < right; x += COLUMN) {
      const wave = Math.sin(x / 19 + view.elapsed * 2.4) + Math.sin(x / 7 - view.elapsed * 1.7) / 2;
      const depth = Math.round(flood * (FLOE.water + wave));
      layers.effects.rect(x, floor - depth, COLUMN, depth + 4, WATER.deep, 0.55);
      layers.effects.rect(x, floor - depth, COLUMN, 3, WATER.shallow, 0.8);
      layers.effects.rect(x, floor - depth, COLUMN, 1, COLOURS.frost, 0.9);
    }
  });
}
