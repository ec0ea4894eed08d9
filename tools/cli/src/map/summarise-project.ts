import { CellFlags, type TileLayer, type TileMap } from '@lostgame/engine';
import type { LdtkLevel, LdtkProject } from '@lostgame/engine/ldtk';

interface LevelSummary extends Pick<LdtkLevel, 'name' | 'width' | 'height'> {
  readonly tiles: number;
  readonly flipped: number;
  /** The sum of every tile's x and y in its layer. */
  readonly placeSum: number;
  readonly intCells: number;
  readonly entities: number;
}

/** What `lost map inspect --json` prints for an LDtk project. */
export interface ProjectSummary {
  readonly levels: readonly LevelSummary[];
}

/** In the layer's own cells, each of which may fill several of the map's. */
function countValues({ tileWidth }: TileMap, { chunks, properties }: TileLayer): number {
  if (properties.type !== 'IntGrid') return 0;
  const filled = chunks.reduce((sum, { cells }) => cells.reduce((count, cell) => count + Math.sign(cell), sum), 0);
  return filled / (Number(properties.gridSize) / tileWidth) ** 2;
}

function summariseLevel({ name, width, height, map }: LdtkLevel): LevelSummary {
  const layers = map.layers.filter((layer) => layer.type === 'tiles');
  const tiles = layers.flatMap(({ loose }) => loose?.tiles ?? []);
  return {
    name,
    width,
    height,
    tiles: tiles.length,
    flipped: tiles.filter(({ cell }) => cell > CellFlags.gidMask).length,
    placeSum: tiles.reduce((sum, { x, y }) => sum + x + y, 0),
    intCells: layers.reduce((sum, layer) => sum + countValues(map, layer), 0),
    entities: map.layers.reduce((sum, layer) => sum + (layer.type === 'objects' ? layer.objects.length : 0), 0),
  };
}

/** Counts what is in each level. */
export function summariseProject({ levels }: LdtkProject): ProjectSummary {
  return { levels: levels.map(summariseLevel) };
}

/** The summary, for people. */
export function describeProject({ levels }: ProjectSummary): string {
  const lines = levels.map(
    ({ name, width, height, tiles, flipped, intCells, entities }) =>
      `level ${JSON.stringify(name)}: ${width}×${height} px, tiles ${tiles}, flipped ${flipped}, IntGrid cells ${intCells}, entities ${entities}`,
  );
  return lines.join('\n') || 'no levels';
}
