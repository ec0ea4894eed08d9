// A resource's tree as JSON data. Whatever JSON cannot hold is an object with one key, which names its kind.
import { isTypedArray, Link } from './plain-data';
import { damaged } from './snapshot-error';

const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
];

/** A number as JSON holds it: as a string, if JSON has no way to write it. */
export function encodeNumber(value: number): number | string {
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? value : String(value);
}

export function decodeNumber(data: unknown): number {
  if (!Object.is(encodeNumber(Number(data)), data)) throw damaged('a number is not one');
  return Number(data);
}

export function encodeTree(tree: unknown): unknown {
  if (typeof tree === 'number') return typeof encodeNumber(tree) === 'number' ? tree : { number: encodeNumber(tree) };
  if (typeof tree === 'bigint') return { bigint: String(tree) };
  if (tree === undefined) return { undefined: true };
  if (typeof tree !== 'object' || tree === null) return tree;
  if (Array.isArray(tree))
    return Array.from(tree, (item, index) => (index in tree ? encodeTree(item) : { hole: true }));
  if (tree instanceof Link) return { link: tree.path };
  if (isTypedArray(tree)) return { [tree[Symbol.toStringTag]]: Array.from(tree, encodeTree) };
  return { object: Object.fromEntries(Object.entries(tree).map(([key, item]) => [key, encodeTree(item)])) };
}

function decodeArray(data: unknown[], links: Link[]): unknown[] {
  const items = new Array<unknown>(data.length);
  for (const [index, item] of data.entries()) if (!Object(item).hole) items[index] = decodeTree(item, links);
  return items;
}

/** Adds each link that it makes to `links`, for the caller to check. Data of a wrong shape may throw any error. */
export function decodeTree(data: unknown, links: Link[]): unknown {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return decodeArray(data, links);
  const [[kind, contents]] = Object.entries(data);
  if (kind === 'number') return decodeNumber(contents);
  if (kind === 'bigint') return BigInt(contents);
  if (kind === 'undefined') return undefined;
  if (kind === 'link') return links[links.push(new Link(contents.map(String))) - 1];
  if (kind === 'object') {
    return Object.fromEntries(Object.entries(contents).map(([key, item]) => [key, decodeTree(item, links)]));
  }
  const type = TYPED_ARRAYS.find(({ name }) => name === kind) as Float64ArrayConstructor | undefined;
  if (!type || !Array.isArray(contents)) throw damaged('a resource holds a value of no known kind');
  return type.from(decodeArray(contents, links) as number[]);
}
