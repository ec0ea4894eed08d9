// Turns a level's terrain grid into everything that is seen of it. This is plain data, made without the DOM, so the
// game's view and the painter in Node show the same level.
import type { TileLayer, TileMap } from '@lostgame/engine';
import type { ThemeNumber } from '../../rules/level/level';
import { type Backdrop, planBackdrops } from './backdrops';
import { type ClearSpot, type Decoration, type SceneryLight, Site } from './decoration';
import { groundRules } from './ground-rules';
import { addGrowth } from './growth';
import { addMineWorks } from './mine-works';
import { addRift } from './rift';
import { findSecrets, type Secret } from './secrets';
import { APRON, anyNear, CellField, TerrainGrid, TILE } from './terrain-grid';
import type { ThemeLook } from './theme-looks';
import { layerByRule } from './tile-layer';
import { themeTilesets } from './tile-sheets';
import { wallRules } from './wall-rules';

/** A dressed level. It is drawn as: backdrops, walls, `back` decorations, ground, other decorations, actors, secrets. */
export interface Dressing {
  readonly theme: ThemeNumber;
  readonly look: ThemeLook;
  /** The tilesets, and every tile layer named below. */
  readonly map: TileMap;
  readonly backdrops: readonly Backdrop[];
  /** 1 on the cells through which the backdrops may be seen. */
  readonly seeThrough: CellField;
  readonly walls: readonly TileLayer[];
  readonly ground: readonly TileLayer[];
  readonly secrets: readonly Secret[];
  readonly decorations: readonly Decoration[];
  readonly lights: readonly SceneryLight[];
}

/**
 * Dresses a terrain grid in a theme's art. The same arguments always give the same result.
 * No lamp and nothing large is put near the `keepClear` points, which are in pixels: the lift, checkpoints and signs.
 */
export function dressLevel(
  rows: readonly string[],
  theme: ThemeNumber,
  seed: number,
  keepClear: readonly ClearSpot[] = [],
): Dressing {
  const grid = new TerrainGrid(rows);
  const dugOut = grid.withSecretsOpen();
  const area = { x: -APRON, y: -APRON, width: grid.width + 2 * APRON, height: grid.height + 2 * APRON };

  const isOpen = (x: number, y: number): boolean => !grid.isSolid(x, y) || grid.isSlope(x, y);
  const behind = wallRules(grid, seed);
  const walls = [
    layerByRule('wall', area, behind.wall),
    layerByRule('wall-edge', area, behind.wallEdge),
    layerByRule('wall-shadow', area, behind.shadow),
  ];
  const rock = groundRules(dugOut, seed);
  const ground = [
    layerByRule('backing', area, rock.backing),
    layerByRule('core', area, rock.core),
    layerByRule('crust', area, rock.crust),
    layerByRule('rim', area, rock.rim),
  ];
  const secrets = findSecrets(grid, groundRules(grid, seed));

  // False walls stay shut here: a lamp or a vine inside one would give it away.
  const site = new Site(grid, theme, seed, behind.isWalled, keepClear);
  addMineWorks(site);
  addGrowth(site);
  addRift(site);

  return {
    theme,
    look: site.look,
    map: {
      width: grid.width,
      height: grid.height,
      tileWidth: TILE,
      tileHeight: TILE,
      infinite: true,
      tilesets: themeTilesets(theme),
      layers: [...walls, ...ground, ...secrets.flatMap((secret) => secret.cover)],
      properties: {},
    },
    backdrops: planBackdrops(theme, grid.height * TILE, seed),
    seeThrough: new CellField(grid, (x, y) => (behind.wall(x, y) === 0 && anyNear(x, y, 1, isOpen) ? 1 : 0)),
    walls,
    ground,
    secrets,
    decorations: site.decorations,
    lights: site.lights,
  };
}
