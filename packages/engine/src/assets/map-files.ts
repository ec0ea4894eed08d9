// Where a map's files come from: the disk, a server or the caller. Each names the next relative to itself.
import { dirname, isAbsolute, join, normalize } from 'pathe';
import { AssetError } from './asset-error';
import { fetchBytes, type LoadOptions } from './fetch-bytes';
import { MAX_BYTES, TOO_LARGE } from './limits';

type ReadFile = NonNullable<MapFileOptions['read']>;

/** Where a loader gets its files. */
export interface MapFileOptions extends LoadOptions {
  /** Gives a file's contents, in place of the disk or the server. */
  readonly read?: (path: string) => Promise<Uint8Array | string> | Uint8Array | string;
}

export interface Files {
  /** The address of the first file. */
  readonly map: string;
  readonly read: ReadFile;
  /** The address of what `from` calls `reference`. */
  resolve(from: string, reference: string): string;
}

interface NodeModules {
  'node:url': { fileURLToPath(url: string): string };
  'node:fs/promises': {
    stat(path: string): Promise<{ size: number; isFile(): boolean }>;
    readFile(path: string): Promise<Uint8Array>;
  };
}

/** Node's modules are asked for at run time, so that bundlers find nothing to import. */
interface NodeProcess {
  getBuiltinModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name];
}

/** Two letters at least, since one is a Windows drive. */
const SCHEME = /^[a-z][\w+.-]+:\/\//i;

function forward(path: string): string {
  return path.replaceAll('\\', '/');
}

function resolvePath(from: string, reference: string): string {
  if (SCHEME.test(reference)) return reference;
  if (SCHEME.test(from)) return new URL(forward(reference), from).href;
  return isAbsolute(reference) ? normalize(reference) : join(dirname(from), reference);
}

function resolveUrl(from: string, reference: string): string {
  // Editors write file names, in which these are ordinary characters.
  const escaped = SCHEME.test(reference) ? reference : reference.replace(/[%#?]/g, encodeURIComponent);
  return resolvePath(from.split(/[?#]/, 1)[0], escaped);
}

async function readFromDisk(node: NodeProcess, path: string): Promise<Uint8Array> {
  const disk = node.getBuiltinModule('node:fs/promises');
  const entry = await disk.stat(path).catch((cause: { code?: string }) => {
    throw cause.code === 'ENOENT' ? new AssetError(path, 'there is no such file', { cause }) : cause;
  });
  if (!entry.isFile()) throw new AssetError(path, 'this is not a file');
  if (entry.size > MAX_BYTES) throw new AssetError(path, `the file is ${TOO_LARGE}`);
  return disk.readFile(path);
}

export function openFiles(address: string, options: MapFileOptions): Files {
  if (options.read) return { map: address, read: options.read, resolve: resolvePath };
  const node = (globalThis as { process?: Partial<NodeProcess> }).process;
  if (node?.getBuiltinModule && !/^https?:/i.test(address)) {
    const map = address.startsWith('file:')
      ? node.getBuiltinModule('node:url').fileURLToPath(address)
      : forward(address);
    return { map, read: (path) => readFromDisk(node as NodeProcess, path), resolve: resolvePath };
  }
  const read: ReadFile = async (url) => {
    const contents = await fetchBytes(url, options);
    if (contents.size > MAX_BYTES) throw new AssetError(url, `the file is ${TOO_LARGE}`);
    return new Uint8Array(await contents.arrayBuffer());
  };
  return { map: address, read, resolve: resolveUrl };
}
