// A map's tilesets, which give its cells and tile objects their meaning.
import { cos, sin } from '../../core/maths';
import { Place, shorten } from '../place';
import { ownerOf } from '../tile-lookup';
import { CellFlags, type MapObject, type Tileset } from '../tile-map';
import type { Documents } from './documents';
import { overlay, type Sources } from './properties';
import { readTileset, type UnnumberedTileset } from './read-tileset';
import * as schemas from './schemas';
import type { Draft, Templates } from './templates';

interface Entry {
  readonly firstGid: number;
  readonly unnumbered: UnnumberedTileset;
}

/** A tileset inside Tiled itself, such as its automapping marks. It is read as one with no pictures. */
const BUILT_IN = /^(qrc)?:\//;

const ALIGNMENT = /top|bottom|left|right|center/;

/** From a tile object's anchor to its bottom left corner, in widths and heights. */
function toBottomLeft(alignment: string): { across: number; down: number } {
  return {
    across: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? -1 : -0.5,
    down: alignment.startsWith('bottom') ? 0 : alignment.startsWith('top') ? 1 : 0.5,
  };
}

export class TilesetList {
  /** In order of `firstGid`. */
  private readonly entries: Entry[] = [];
  /** By file, or by their data if they are embedded. */
  private readonly loaded = new Map<unknown, UnnumberedTileset>();
  private readonly firstGids = new Map<UnnumberedTileset, number>();

  constructor(
    private readonly documents: Documents,
    private readonly files: Sources,
    private readonly templates: Templates,
    /** For tilesets that leave it to the map's orientation. */
    private readonly usualAlignment: string,
  ) {}

  get tilesets(): Tileset[] {
    return this.entries.map(({ firstGid, unnumbered }) => ({ ...unnumbered.tileset, firstGid }));
  }

  /** Throws unless a global id names a tile, whose animation also shows only tiles that exist. */
  check(gid: number, place: Place): Entry {
    const entry = ownerOf(this.entries, gid);
    if (!entry || gid > CellFlags.gidMask) throw place.error(`tile ${gid} is in none of the map's tilesets`);
    const { tileset, has } = entry.unnumbered;
    const id = gid - entry.firstGid;
    const lacks = (missing: number): string => `"${shorten(tileset.name)}" has no tile with the id ${missing}`;
    if (!has(id)) throw place.error(`tile ${gid} is in none of the map's tilesets: ${lacks(id)}`);
    const frame = tileset.tiles.get(id)?.animation?.find(({ tile }) => !has(tile));
    if (frame) throw place.error(`tile ${gid} has an animation with a missing frame: ${lacks(frame.tile)}`);
    return entry;
  }

  async addAll(references: readonly unknown[], place: Place): Promise<void> {
    for (const reference of references) this.add(await this.load(reference, place));
    this.entries.sort((a, b) => a.firstGid - b.firstGid);
  }

  /** Gives a tile object its tile's size, kind and properties where it has none, and anchors it at its bottom left. */
  async finish(draft: Draft, place: Place): Promise<MapObject> {
    const { object } = draft;
    if (object.cell === undefined) return object;
    const own = object.cell & CellFlags.gidMask;
    const gid = draft.tileset ? await this.adopt(own, draft.tileset.data, draft.tileset.place) : own;
    const entry = this.check(gid, place);
    const { tileset, alignment, ownProperties } = entry.unnumbered;
    const tile = tileset.tiles.get(gid - entry.firstGid);
    const picture = tile?.region ?? tile?.image;
    const width = object.width || picture?.width || tileset.tileWidth;
    const height = object.height || picture?.height || tileset.tileHeight;
    const { across, down } = toBottomLeft(ALIGNMENT.test(alignment) ? alignment : this.usualAlignment);
    const angle = (object.rotation * Math.PI) / 180;
    const lowering = across * width * sin(angle) + down * height * cos(angle);
    return {
      ...object,
      ...(lowering !== 0 && { anchorOffsetY: -lowering }),
      kind: object.kind || (tile?.kind ?? ''),
      properties: overlay(ownProperties.get(gid - entry.firstGid) ?? {}, object.properties),
      cell: object.cell - own + gid,
      x: object.x + across * width * cos(angle) - down * height * sin(angle),
      y: object.y + lowering,
      width,
      height,
    };
  }

  /** The map's id for a template's tile. A tileset that only templates use is added after the map's own. */
  private async adopt(gid: number, reference: unknown, place: Place): Promise<number> {
    const { firstGid, unnumbered } = await this.load(reference, place);
    if (gid < firstGid || !unnumbered.has(gid - firstGid)) throw place.error(`tile ${gid} is not in its tileset`);
    const last = this.entries.at(-1);
    // An image of unknown size could have any number of tiles, so it is left plenty of ids.
    const free = last ? last.firstGid + (last.unnumbered.span || 0x10000) : 1;
    return gid - firstGid + (this.firstGids.get(unnumbered) ?? this.add({ firstGid: free, unnumbered }));
  }

  private add(entry: Entry): number {
    this.entries.push(entry);
    this.firstGids.set(entry.unnumbered, entry.firstGid);
    return entry.firstGid;
  }

  private async load(reference: unknown, referrer: Place): Promise<Entry> {
    const { documents, files, templates } = this;
    const inline = referrer.of('tileset', reference);
    const { firstgid, source } = inline.check(schemas.tilesetReference, reference);
    const file = source && !BUILT_IN.test(source) ? files.resolve(referrer.file, source) : '';
    let unnumbered = this.loaded.get(file || reference);
    if (!unnumbered) {
      const data = file ? await documents.read(file, 'tileset', referrer) : reference;
      unnumbered = await readTileset(data, file ? new Place(file) : inline, files, templates);
      this.loaded.set(file || reference, unnumbered);
    }
    return { firstGid: firstgid, unnumbered };
  }
}
