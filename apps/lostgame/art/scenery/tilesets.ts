import { Raster } from '@lostgame/pipeline/art';
import { imageName } from '../../src/view/scenery/theme-files';
import {
  GROUPS,
  type GroupName,
  groupsOf,
  SHEET_COLUMNS,
  SHEET_NAMES,
  SHEETS,
} from '../../src/view/scenery/tile-sheets';
import { iceTile } from './ice-tiles';
import type { StagePalette } from './palettes';
import { backingTile, coreTile, crustTile, looseWallTiles, shadowTile, wallTile } from './rock-tiles';
import { crackTile, platformTile, rimTile, spikesTile, voidTile } from './surface-tiles';

/** A theme's tileset images, by name. */
export function drawTilesets(palette: StagePalette): Record<string, Raster> {
  const loose = looseWallTiles(palette);
  const draw: Record<GroupName, (shape: number, variant: number) => Raster> = {
    backing: (shape) => backingTile(palette, shape),
    wall: (_, variant) => wallTile(palette, loose, variant),
    shadow: shadowTile,
    void: (_, variant) => voidTile(variant),
    platform: (shape, variant) => platformTile(palette, shape, variant),
    spikes: (_, variant) => spikesTile(palette, variant),
    crack: (_, variant) => crackTile(palette, variant),
    crust: (shape, variant) => crustTile(palette, shape, variant),
    core: (shape, variant) => coreTile(palette, shape, variant),
    rim: (shape, variant) => rimTile(palette, shape, variant),
    ice: iceTile,
    wallEdge: (_, variant) => loose[variant],
  };
  const tilesOf = (group: GroupName): Raster[] => {
    const { shapes, pattern } = GROUPS[group];
    return Array.from({ length: shapes * pattern.count }, (_, index) =>
      draw[group](Math.floor(index / pattern.count), index % pattern.count),
    );
  };
  return Object.fromEntries(
    SHEET_NAMES.map((sheet) => {
      const size = SHEETS[sheet];
      const tiles = groupsOf(sheet).flatMap(tilesOf);
      const image = new Raster(SHEET_COLUMNS * size, Math.ceil(tiles.length / SHEET_COLUMNS) * size);
      tiles.forEach((tile, index) => {
        image.blit(tile, (index % SHEET_COLUMNS) * size, Math.floor(index / SHEET_COLUMNS) * size);
      });
      return [imageName(palette.theme, sheet), image];
    }),
  );
}
