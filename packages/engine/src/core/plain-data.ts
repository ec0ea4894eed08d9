// Copying and comparing the plain data that resources hold. A saved copy is a tree: where the data reaches an object
// for the second time, the tree has a link to the first, so that sharing and cycles come back as they were.
import { isCursor } from './cursor';

type Bag = Record<string, unknown>;

export function isTypedArray(value: unknown): value is Float64Array {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The longest lists that resources hold are of numbers, and those are copied in bulk. */
function isNumberList(value: unknown): value is number[] {
  if (!Array.isArray(value)) return false;
  for (let i = 0; i < value.length; i++) if (typeof value[i] !== 'number') return false;
  return true;
}

/** Stands in a tree for an object that is saved elsewhere. */
export class Link {
  constructor(
    /** The name of a root, then the keys that lead from it to the object. */
    readonly path: readonly string[],
    /** The object's tree, unless it leads to a cycle. Hashes use it. */
    readonly target?: object,
  ) {}
}

/** Where an object was first reached. */
interface Place {
  readonly parent: Place | undefined;
  readonly key: string | number;
  /** Set once the object has been copied, unless it leads to a cycle. */
  tree: object | undefined;
}

function pathOf(place: Place): string[] {
  const path: string[] = [];
  for (let at: Place | undefined = place; at; at = at.parent) path.push(String(at.key));
  return path.reverse();
}

function describeUnplain(value: unknown): string | undefined {
  if (!isObject(value)) return `a ${typeof value}`;
  if (Object.getPrototypeOf(value) !== Object.prototype) return `a ${value.constructor?.name ?? 'bare object'}`;
  if (Object.hasOwn(value, '__proto__')) return 'the key "__proto__"';
  return isCursor(value) ? "an entity's live values" : undefined;
}

function overlap(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return Math.max(a.byteOffset, b.byteOffset) < Math.min(a.byteOffset + a.byteLength, b.byteOffset + b.byteLength);
}

/** Copies named roots into trees. An object may be shared between any of the roots given to one saver. */
export class TreeSaver {
  linkCount = 0;
  private cycleCount = 0;
  private readonly places = new Map<object, Place>();
  /** The typed arrays reached so far, by their buffer. */
  private readonly views = new Map<ArrayBufferLike, Float64Array[]>();

  /** Declares a root, which other objects may then point to. */
  addRoot(name: string, root: object): void {
    const place = this.places.get(root);
    if (place) throw new Error(`Resource ${name} is also held as ${pathOf(place).join('.')}, so it cannot be saved.`);
    this.places.set(root, { parent: undefined, key: name, tree: undefined });
  }

  saveRoot(root: object): object {
    return this.copy(root, this.places.get(root) as Place);
  }

  private save(value: unknown, parent: Place, key: string | number): unknown {
    if (!isObject(value) && typeof value !== 'function' && typeof value !== 'symbol') return value;
    const known = this.places.get(value as object);
    if (known) {
      this.linkCount++;
      if (!known.tree) this.cycleCount++;
      return new Link(pathOf(known), known.tree);
    }
    const place: Place = { parent, key, tree: undefined };
    this.places.set(value as object, place);
    const { cycleCount } = this;
    const tree = this.copy(value as object, place);
    if (this.cycleCount === cycleCount) place.tree = tree;
    return tree;
  }

  private copy(value: object, place: Place): object {
    if (Array.isArray(value)) {
      return isNumberList(value) ? value.slice() : value.map((item, index) => this.save(item, place, index));
    }
    if (isTypedArray(value)) return this.copyTypedArray(value, place);
    const unplain = describeUnplain(value);
    if (unplain) {
      const path = pathOf(place);
      throw new Error(
        `Resource ${path[0]} holds ${unplain} at ${path.join('.')}, but snapshots can only copy plain data.`,
      );
    }
    const tree: Bag = {};
    for (const key in value) tree[key] = this.save((value as Bag)[key], place, key);
    return tree;
  }

  /** Each copy has memory of its own, so arrays that overlap would come apart in a restore. */
  private copyTypedArray(array: Float64Array, place: Place): object {
    const views = this.views.get(array.buffer) ?? [];
    const other = views.find((view) => overlap(view, array));
    if (other) {
      const [first, second] = [this.places.get(other) as Place, place].map((each) => pathOf(each).join('.'));
      throw new Error(`The typed arrays ${first} and ${second} share memory, which a snapshot cannot keep. Copy one.`);
    }
    views.push(array);
    this.views.set(array.buffer, views);
    return array.slice();
  }
}

/** The tree of one root by itself. */
export function treeOf(name: string, root: object): object {
  const saver = new TreeSaver();
  saver.addRoot(name, root);
  return saver.saveRoot(root);
}

/** Writes trees back into their roots, which keep their identity. */
export class TreeLoader {
  private readonly seen: Set<object>;
  private readonly links: [owner: object, key: string | number, link: Link][] = [];

  constructor(roots: readonly object[]) {
    this.seen = new Set(roots);
  }

  load(root: object, tree: object): void {
    if (equalContents(root, tree, this.seen)) return;
    if (isTypedArray(root)) {
      root.set(tree as Float64Array);
      return;
    }
    if (Array.isArray(root)) root.length = 0;
    else {
      // Key order is state too, since a loop can see it. Deleting only when it differs keeps the object fast.
      const keys = Object.keys(tree);
      const oldKeys = Object.keys(root);
      if (oldKeys.some((key, index) => key !== keys[index])) for (const key of oldKeys) delete (root as Bag)[key];
    }
    this.fill(root, tree);
  }

  /** Call it once every root has been loaded. */
  resolveLinks(rootNamed: (name: string) => object): void {
    for (const [owner, key, { path }] of this.links) {
      (owner as Bag)[key] = path.slice(1).reduce((at, step) => (at as Bag)[step] as object, rootNamed(path[0]));
    }
  }

  private fill(owner: object, tree: object): object {
    if (Array.isArray(tree)) {
      (owner as unknown[]).length = tree.length;
      tree.forEach((item, index) => void this.put(owner, index, item));
    } else for (const key in tree) this.put(owner, key, (tree as Bag)[key]);
    return owner;
  }

  private put(owner: object, key: string | number, tree: unknown): void {
    if (tree instanceof Link) this.links.push([owner, key, tree]);
    if (!isObject(tree) || tree instanceof Link) (owner as Bag)[key] = tree;
    else if (isTypedArray(tree) || isNumberList(tree)) (owner as Bag)[key] = tree.slice();
    else (owner as Bag)[key] = this.fill(Array.isArray(tree) ? [] : {}, tree);
  }
}

/** With `seen`, an object of `a` that is in it, or is reached twice, makes them unequal. */
export function equalPlain(a: unknown, b: unknown, seen?: Set<object>): boolean {
  if (!isObject(a) || !isObject(b)) return Object.is(a, b);
  if (seen?.has(a)) return false;
  seen?.add(a);
  return a === b || equalContents(a, b, seen);
}

function equalContents(a: object, b: object, seen: Set<object> | undefined): boolean {
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (Array.isArray(a) || isTypedArray(a)) {
    const other = b as ArrayLike<unknown>;
    if (a.length !== other.length) return false;
    for (let i = 0; i < a.length; i++) if (!equalPlain(a[i], other[i], seen)) return false;
    return true;
  }
  const keys = Object.keys(b);
  let count = 0;
  for (const key in a) if (key !== keys[count++] || !equalPlain((a as Bag)[key], (b as Bag)[key], seen)) return false;
  return count === keys.length;
}
