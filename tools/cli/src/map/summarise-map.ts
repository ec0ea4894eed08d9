import { CellFlags, type TileLayer, type TileMap } from '@lostgame/engine';

interface LayerSummary {
  readonly name: string;
  readonly nonEmpty: number;
  /** Without the flag bits. */
  readonly gidSum: number;
  readonly flipped: number;
}

/** What `lost map inspect --json` prints. */
export interface MapSummary extends Pick<TileMap, 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'infinite'> {
  readonly orientation: NonNullable<TileMap['orientation']>;
  readonly tileLayers: readonly LayerSummary[];
  readonly objects: number;
}

function summariseLayer({ name, chunks }: TileLayer): LayerSummary {
  const summary = { name, nonEmpty: 0, gidSum: 0, flipped: 0 };
  for (const { cells } of chunks) {
    for (let index = 0; index < cells.length; index++) {
      const gid = cells[index] & CellFlags.gidMask;
      if (gid !== 0) summary.nonEmpty++;
      if (gid !== cells[index]) summary.flipped++;
      summary.gidSum += gid;
    }
  }
  return summary;
}

/** Counts what is in a map. */
export function summariseMap(map: TileMap): MapSummary {
  const { orientation = 'orthogonal', width, height, tileWidth, tileHeight, infinite, layers } = map;
  return {
    ...{ orientation, width, height, tileWidth, tileHeight, infinite },
    tileLayers: layers.filter((layer) => layer.type === 'tiles').map(summariseLayer),
    objects: layers.reduce((sum, layer) => sum + (layer.type === 'objects' ? layer.objects.length : 0), 0),
  };
}

/** The summary, for people. */
export function describeMap(summary: MapSummary): string {
  const { orientation, width, height, tileWidth, tileHeight, infinite, tileLayers, objects } = summary;
  return [
    `${width}×${height} ${orientation} cells of ${tileWidth}×${tileHeight} px${infinite ? ', infinite' : ''}`,
    ...tileLayers.map(
      ({ name, nonEmpty, flipped }) => `  layer ${JSON.stringify(name)}: tiles ${nonEmpty}, flipped ${flipped}`,
    ),
    `  objects: ${objects}`,
  ].join('\n');
}
