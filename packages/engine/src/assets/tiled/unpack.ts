// Decompression. It stops as soon as there is more than the layer has room for, however much was packed.
import { type Place, shorten } from '../place';

/** Hands what it unpacks to `take`, a piece at a time. Throws if the data is damaged or ends early. */
type Unpacker = (packed: Uint8Array, size: number, take: (piece: Uint8Array) => void) => void;

const MAX_PIECE_BYTES = 0x10000;
const TOO_MUCH = 'it holds more cells than its width and height allow';

async function loadInflater(): Promise<Unpacker> {
  const { Inflate } = await import('pako');
  return (packed, size, take): void => {
    // It tells zlib from gzip by itself, and verifies their checksums.
    const inflater = new Inflate({ chunkSize: Math.min(size + 1, MAX_PIECE_BYTES) });
    let status: number | undefined;
    inflater.onData = (piece): void => take(piece as Uint8Array);
    inflater.onEnd = (ending): void => {
      status = ending;
    };
    inflater.push(packed, true);
    if (status !== 0) throw new Error(status === undefined ? 'it is cut short' : 'it is damaged or cut short');
  };
}

async function loadZstd(): Promise<Unpacker> {
  const decoder = new (await import('zstddec')).ZSTDDecoder();
  await decoder.init();
  return (packed, size, take): void => {
    // It writes into a buffer of the size given here, whatever the data asks for, and gives nothing if it fails.
    const bytes = decoder.decode(packed, size + 1);
    if (bytes.length === 0) throw new Error(`it is damaged, or ${TOO_MUCH}`);
    take(bytes);
  };
}

/** Loads the library for a compression. What it gives fills `into` and returns the number of bytes written. */
export async function loadUnpacker(
  compression: string,
  layer: Place,
): Promise<(packed: Uint8Array, into: Uint8Array, place: Place) => number> {
  if (!['zlib', 'gzip', 'zstd'].includes(compression)) {
    throw layer.error(`the compression "${shorten(compression)}" is not supported; use zlib, gzip or zstd`);
  }
  const unpack = await (compression === 'zstd' ? loadZstd() : loadInflater()).catch((cause: Error) => {
    throw layer.error(`the ${compression} decompressor could not be started: ${cause.message}`, cause);
  });
  return (packed, into, place): number => {
    let filled = 0;
    try {
      unpack(packed, into.length, (piece) => {
        if (filled + piece.length > into.length) throw new Error(TOO_MUCH);
        into.set(piece, filled);
        filled += piece.length;
      });
    } catch (cause) {
      throw place.error(`the ${compression} data cannot be unpacked: ${(cause as Error).message}`, cause);
    }
    return filled;
  };
}
