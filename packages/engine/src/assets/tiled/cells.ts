// A tile layer's cells, from any of Tiled's encodings. Data that does not fill its rectangle exactly is an error.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { MAX_LAYER_CELLS } from '../limits';
import { type Place, shorten } from '../place';
import { CellFlags, type TileChunk } from '../tile-map';
import type { LayerData, MapData } from './schemas';
import { loadUnpacker } from './unpack';

export type PackedChunk = Omit<TileChunk, 'cells'> & { readonly data: unknown };

/** Fills `cells`, and returns how many the data held. */
type Decoder = (data: string, cells: Uint32Array, place: Place) => number;

const [COMMA, MINUS, SPACE, ZERO] = [...',- 0'].map((character) => character.charCodeAt(0));

function isCell(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= -0x80000000 && value <= 0xffffffff;
}

function badCell(index: number, place: Place): Error {
  return place.error(`cell ${index + 1} is not a tile id`);
}

function fromList(data: readonly unknown[], cells: Uint32Array, place: Place): number {
  for (let index = 0; index < data.length && index < cells.length; index++) {
    const value = data[index];
    if (!isCell(value)) throw badCell(index, place);
    cells[index] = value;
  }
  return data.length;
}

/** Scans rather than splits, which would make a string of each of millions of cells. */
function fromCsv(text: string, cells: Uint32Array, place: Place): number {
  let count = 0;
  let at = 0;
  while (true) {
    while (text.charCodeAt(at) <= SPACE) at++;
    if (at >= text.length) return count;
    const sign = text.charCodeAt(at) === MINUS ? -1 : 1;
    if (sign < 0) at++;
    const start = at;
    let value = 0;
    for (let digit = text.charCodeAt(at) - ZERO; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - ZERO) {
      value = value * 10 + digit;
    }
    if (at === start || !isCell(sign * value)) throw badCell(count, place);
    while (text.charCodeAt(at) <= SPACE) at++;
    if (at < text.length && text.charCodeAt(at++) !== COMMA) throw badCell(count, place);
    cells[count++] = sign * value;
  }
}

function readBase64(text: string, place: Place): Uint8Array {
  try {
    return fromBase64(text.replace(/\s+/g, ''));
  } catch (cause) {
    throw place.error('the base64 data is damaged or cut short', cause);
  }
}

async function loadDecoder({ encoding, compression }: LayerData, layer: Place): Promise<Decoder> {
  if (!['', 'csv', 'base64'].includes(encoding)) {
    throw layer.error(`the encoding "${shorten(encoding)}" is not supported; use csv or base64`);
  }
  if (encoding !== 'base64' && !(encoding === '' && compression)) return fromCsv;
  const unpack = compression ? await loadUnpacker(compression, layer) : undefined;
  return (data, cells, place): number => {
    const bytes = readBase64(data, place);
    // Cells are stored little-endian, as typed arrays are wherever browsers run.
    const into = new Uint8Array(cells.buffer);
    if (unpack) return unpack(bytes, into, place) / 4;
    into.set(bytes.subarray(0, into.length));
    return bytes.length / 4;
  };
}

/** The rectangles that a layer claims to have, still packed. */
export function packedChunks(layer: LayerData, map: MapData, place: Place): PackedChunk[] {
  const { data, width, height } = layer;
  const blank = typeof data === 'string' ? data.trim() === '' : Array.isArray(data) && data.length === 0;
  if (!layer.chunks && data === undefined) throw place.error('it has no tile data');
  const whole = {
    x: Math.round(layer.x),
    y: Math.round(layer.y),
    width: width ?? map.width,
    height: height ?? map.height,
  };
  const chunked = layer.chunks && (layer.chunks.length > 0 || (map.infinite && data === undefined));
  const chunks = chunked || (map.infinite && blank) ? (layer.chunks ?? []) : [{ ...whole, data }];
  const cells = countCells(chunks);
  if (cells > MAX_LAYER_CELLS) {
    const size = chunks.length === 1 ? `${chunks[0].width}×${chunks[0].height}` : cells;
    throw place.error(`it has ${size} cells, and the limit for a layer is 4096×4096`);
  }
  if (new Set(chunks.map(({ x, y }) => `${x},${y}`)).size < chunks.length)
    throw place.error('two chunks share a place');
  return chunks;
}

export function countCells(chunks: readonly PackedChunk[]): number {
  return chunks.reduce((sum, { width, height }) => sum + width * height, 0);
}

/** `check` throws for a global id that names no tile. It is asked once for each id. */
export async function readChunks(
  layer: LayerData,
  chunks: readonly PackedChunk[],
  check: (gid: number, place: Place) => void,
  layerPlace: Place,
): Promise<TileChunk[]> {
  const decode = await loadDecoder(layer, layerPlace);
  const checked = new Set([0]);
  return chunks.map(({ x, y, width, height, data }) => {
    const place = layer.chunks ? layerPlace.within(`chunk at ${x},${y}`) : layerPlace;
    const cells = new Uint32Array(width * height);
    if (typeof data !== 'string' && !Array.isArray(data)) throw place.error('it has no tile data');
    const found = typeof data === 'string' ? decode(data, cells, place) : fromList(data, cells, place);
    if (found !== cells.length) {
      const fault = found < cells.length ? 'is truncated' : 'is too long';
      throw place.error(`the data ${fault}: it has ${found} cells, and ${width}×${height} needs ${cells.length}`);
    }
    for (let index = 0; index < cells.length; index++) {
      const gid = cells[index] & CellFlags.gidMask;
      if ((index > 0 && cells[index] === cells[index - 1]) || checked.has(gid)) continue;
      check(gid, layerPlace.within(`column ${x + (index % width)}, row ${y + Math.floor(index / width)}`));
      checked.add(gid);
    }
    return { x, y, width, height, cells };
  });
}
