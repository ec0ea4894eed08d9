// A level as a grid of characters. It compiles to the same map model as a Tiled file.

import { AssetError } from './asset-error';
import { decodeText } from './decode-text';
import { MAX_LAYER_CELLS, MAX_OBJECTS, TOO_MANY_OBJECTS } from './limits';
import type { MapObject, Properties, Tile, TileMap } from './tile-map';

/** What a character stands for: a kind, or a kind with properties. A tile's `art` is its place in the `image`. */
export type LegendEntry =
  | string
  | {
      readonly kind: string;
      readonly properties?: Properties;
      /** Counted in tiles, from 0. */
      readonly art?: { readonly column: number; readonly row: number };
    };

/** The legend and measures of a text map. */
export interface TextMapOptions {
  /** The side of a cell, in pixels. */
  readonly tileSize: number;
  /** Characters that become tiles. They get global ids from 1, in the order of the keys. */
  readonly tiles: Readonly<Record<string, LegendEntry>>;
  /** Characters that become point objects at the centre of their cell. */
  readonly objects?: Readonly<Record<string, LegendEntry>>;
  /** Characters that stand for nothing: a space and a full stop unless given. */
  readonly empty?: string;
  /** The address of the picture that holds the tiles' `art`, in a grid of `tileSize`. */
  readonly image?: string;
  /** The image's pixels before its first row and column. */
  readonly margin?: number;
  /** The image's pixels between tiles. */
  readonly spacing?: number;
  /** Named in errors. */
  readonly file?: string;
}

const CELL_LIMIT = 'the limit for a layer is 4096×4096 cells';

/** An emoji is one cell, though it takes two places in a string. */
function countCharacters(line: string): number {
  let count = 0;
  for (const _ of line) count++;
  return count;
}

/** A tile's picture. The image's size is not known until it loads. */
function cutArt(
  character: string,
  { column, row }: { column: number; row: number },
  { image, tileSize, margin = 0, spacing = 0 }: TextMapOptions,
  file: string,
): Pick<Tile, 'image' | 'region'> {
  const subject = `the art of ${JSON.stringify(character)}`;
  if (!image) throw new AssetError(file, `${subject} needs the option image`);
  for (const [name, value] of Object.entries({ column, row, margin, spacing })) {
    if (Number.isInteger(value) && value >= 0) continue;
    throw new AssetError(file, `${subject} has the ${name} ${value}, which must be a whole number from 0`);
  }
  const [x, y] = [column, row].map((index) => margin + index * (tileSize + spacing));
  return { image: { source: image, width: 0, height: 0 }, region: { x, y, width: tileSize, height: tileSize } };
}

function readLegend(legend: TextMapOptions['tiles'], options: TextMapOptions, file: string): Map<string, Tile> {
  const entries = new Map<string, Tile>();
  for (const [character, entry] of Object.entries(legend)) {
    if ([...character].length !== 1) {
      throw new AssetError(file, `the legend's key ${JSON.stringify(character)} is not one character`);
    }
    const { art, ...tile } = typeof entry === 'string' ? { kind: entry, art: undefined } : entry;
    entries.set(character, { properties: {}, ...tile, ...(art && cutArt(character, art, options, file)), character });
  }
  return entries;
}

/**
 * Reads a grid of characters into a map with the layers `tiles` and `objects`. Short rows are padded, and the empty
 * first and last lines of a template literal are dropped. An unknown character is an error naming its line and column.
 */
export function parseTextMap(text: string, options: TextMapOptions): TileMap {
  const { tileSize, empty = ' .', file = 'text map' } = options;
  if (!(tileSize > 0 && Number.isFinite(tileSize))) throw new AssetError(file, 'tileSize must be a positive number');
  const tiles = readLegend(options.tiles, options, file);
  const markers = readLegend(options.objects ?? {}, options, file);
  const gids = new Map([...tiles.keys()].map((character, index) => [character, index + 1]));

  if (text.length > 3 * MAX_LAYER_CELLS) throw new AssetError(file, `the text is too long: ${CELL_LIMIT}`);
  const lines = decodeText(text, file).split('\n');
  const skipped = lines[0] === '' ? 1 : 0;
  const rows = lines.slice(skipped, lines.at(-1) === '' ? -1 : undefined);
  const lengths = rows.map(countCharacters);
  const width = lengths.reduce((widest, length) => Math.max(widest, length), 0);
  const height = rows.length;
  if (width === 0) throw new AssetError(file, 'the map has no cells');
  if (width * height > MAX_LAYER_CELLS) {
    const line = lengths.indexOf(width) + skipped + 1;
    throw new AssetError(file, `with rows as long as line ${line}, it has ${width}×${height} cells, and ${CELL_LIMIT}`);
  }

  const cells = new Uint32Array(width * height);
  const objects: MapObject[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      const gid = gids.get(character);
      const marker = markers.get(character);
      if (gid) cells[y * width + x] = gid;
      if (marker && objects.length === MAX_OBJECTS) throw new AssetError(file, TOO_MANY_OBJECTS);
      if (marker) objects.push(pointObject(objects.length + 1, marker, (x + 0.5) * tileSize, (y + 0.5) * tileSize));
      if (!gid && !marker && !empty.includes(character)) {
        const place = `line ${y + skipped + 1}, column ${x + 1}`;
        throw new AssetError(file, `unknown character ${JSON.stringify(character)} at ${place}`);
      }
    }
  }

  const size = { tileWidth: tileSize, tileHeight: tileSize };
  const plain = { offsetX: 0, offsetY: 0, properties: {} };
  const layer = { ...plain, kind: '', visible: true, opacity: 1, tint: 0xffffff, parallaxX: 1, parallaxY: 1 };
  const sheet = { firstGid: 1, tileCount: tiles.size, columns: tiles.size, margin: 0, spacing: 0 };
  return {
    width,
    height,
    ...size,
    infinite: false,
    tilesets: [{ name: 'legend', ...size, ...plain, ...sheet, tiles: new Map([...tiles.values()].entries()) }],
    layers: [
      { ...layer, type: 'tiles', name: 'tiles', chunks: [{ x: 0, y: 0, width, height, cells }] },
      { ...layer, type: 'objects', name: 'objects', objects },
    ],
    properties: {},
  };
}

function pointObject(id: number, { kind, properties }: Tile, x: number, y: number): MapObject {
  return { id, name: '', kind, shape: 'point', x, y, width: 0, height: 0, rotation: 0, visible: true, properties };
}
