// The one map model. It holds what Tiled and LDtk can say, and text maps compile to it, so physics and
// rendering never know where a map came from. Lengths are pixels, with y down, unless a field says otherwise.

/** Flags in the high bits of a cell, as in Tiled. The diagonal flip applies first; on a hexagonal map it is a 60° turn. */
export const CellFlags = {
  flipX: 0x80000000,
  flipY: 0x40000000,
  flipDiagonal: 0x20000000,
  /** On a hexagonal map, a turn of 120° clockwise. */
  turn120: 0x10000000,
  /** `cell & CellFlags.gidMask` is the tile's global id; 0 is an empty cell. */
  gidMask: 0x0fffffff,
} as const;

/** A colour is text, a reference to an object is its id, a class is more properties, and a file is its address. */
export type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;

/** Custom properties, by name. */
export interface Properties {
  readonly [name: string]: PropertyValue;
}

/** An image that a map names. Its size is 0 where the file does not give it. */
export interface MapImage {
  /** Resolved against the file that names it. */
  readonly source: string;
  readonly width: number;
  readonly height: number;
  /** 0xRRGGBB. Pixels of this colour are not drawn. */
  readonly transparent?: number;
}

/** A rectangle of an image, in pixels. */
export interface ImageRegion {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How a text object is written. */
export interface MapTextStyle {
  readonly family: string;
  /** Pixels. */
  readonly size: number;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly alpha: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly wrap: boolean;
  readonly align: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** A shape, a point, some text or a tile, placed freely. */
export interface MapObject {
  readonly id: number;
  /** For an LDtk entity, its `iid`. */
  readonly name: string;
  /** Tiled's `type` or `class`, or an LDtk entity's identifier. */
  readonly kind: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** Top left corner; for a tile object, the bottom left corner, whatever its tileset's alignment. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Degrees, clockwise about (x, y). */
  readonly rotation: number;
  readonly visible: boolean;
  /** 1 if absent. */
  readonly opacity?: number;
  readonly properties: Properties;
  /** A tile object's cell, flags included. */
  readonly cell?: number;
  /** From `y` to the point that a tile object is aligned by in Tiled, which sorts by that point. 0 if absent. */
  readonly anchorOffsetY?: number;
  /** Corners of a polygon or polyline, relative to (x, y). */
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  readonly text?: string;
  readonly textStyle?: MapTextStyle;
  /** An LDtk entity's tags, and the part of an image that stands for it in the editor. */
  readonly tags?: readonly string[];
  readonly picture?: ImageRegion & { readonly source: string };
}

/** What a tileset says about one of its tiles. */
export interface Tile {
  readonly kind: string;
  readonly properties: Properties;
  /** In a text map, its character in the legend. */
  readonly character?: string;
  /** Frames by local tile id, with durations in milliseconds. */
  readonly animation?: readonly { readonly tile: number; readonly duration: number }[];
  readonly collision?: readonly MapObject[];
  /** In an image-collection tileset, the tile's own image and the part of it that is drawn. */
  readonly image?: MapImage;
  readonly region?: ImageRegion;
  /** 0xRRGGBB, for a tile that has no image. */
  readonly colour?: number;
}

/** Tiles whose global ids run from `firstGid`. */
export interface Tileset {
  readonly name: string;
  readonly firstGid: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tileCount: number;
  readonly columns: number;
  readonly margin: number;
  readonly spacing: number;
  /** Shift applied when a tile is drawn. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Scales its tiles to the map's cells, keeping their proportions if `contain`. Otherwise they keep their own size. */
  readonly fit?: 'stretch' | 'contain';
  /** A tile object's picture keeps its proportions, centred in the object. Otherwise it is stretched to fill it. */
  readonly keepAspect?: boolean;
  /** Absent for image collections and for tilesets that are never drawn. */
  readonly image?: MapImage;
  /** The tiles that have a kind, properties, an animation, shapes or an image of their own, by local id. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly properties: Properties;
}

/** Groups are flattened: a layer's visibility, opacity, tint, offset, parallax, kind and properties include its groups'. */
interface LayerBase {
  readonly name: string;
  readonly kind: string;
  readonly visible: boolean;
  readonly opacity: number;
  /** 0xRRGGBB, multiplied in. */
  readonly tint: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** 1 moves with the world, 0 stays on the screen. */
  readonly parallaxX: number;
  readonly parallaxY: number;
  readonly properties: Properties;
}

/** A rectangle of cells, row by row. Its place and size are in cells, and the place may be negative. */
export interface TileChunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly cells: Uint32Array;
}

/** A tile that need not keep to the grid. (x, y) is its top left corner. */
export interface LooseTile {
  readonly x: number;
  readonly y: number;
  /** A global id, with any flips from `CellFlags`. */
  readonly cell: number;
  readonly opacity: number;
}

/** Tiles that may be stacked and shifted, as LDtk's are. */
export interface LooseTiles {
  /** Back to front. */
  readonly tiles: readonly LooseTile[];
  /** Each is moved by this much, and then all are scaled about the layer's origin. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly scale: number;
}

/** A grid of cells. */
export interface TileLayer extends LayerBase {
  readonly type: 'tiles';
  /** One chunk for a finite map; any number, not overlapping, for an infinite one. */
  readonly chunks: readonly TileChunk[];
  /** Drawn in place of the cells, which still give kinds and collision. */
  readonly loose?: LooseTiles;
}

/** Objects, in document order. */
export interface ObjectLayer extends LayerBase {
  readonly type: 'objects';
  readonly objects: readonly MapObject[];
  /** Tile objects are drawn from the top down, unless this is `index`. */
  readonly drawOrder?: 'topdown' | 'index';
}

/** One picture, which may repeat. */
export interface ImageLayer extends LayerBase {
  readonly type: 'image';
  readonly image?: MapImage;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** Draws only a part of the image, once, at this size. */
  readonly crop?: { readonly region: ImageRegion; readonly width: number; readonly height: number };
}

/** Any layer; `type` says which. */
export type MapLayer = TileLayer | ObjectLayer | ImageLayer;

/** A level's tiles, objects and pictures, from `loadTiledMap`, `loadLdtkProject` or `parseTextMap`. */
export interface TileMap {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  /** Orthogonal if absent. Objects are in pixels as they are shown, whatever the orientation. */
  readonly orientation?: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
  /** Which rows (`y`) or columns (`x`) of a staggered or hexagonal map are shifted, and a hexagon's side in pixels. */
  readonly stagger?: { readonly axis: 'x' | 'y'; readonly index: 'odd' | 'even'; readonly side: number };
  /** The order in which an orthogonal map's cells are drawn. `right-down` if absent. */
  readonly renderOrder?: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  /** 0xRRGGBB. */
  readonly background?: number;
  /** With the middle of the view here, parallax shifts nothing. 0,0 if absent. */
  readonly parallaxOrigin?: { readonly x: number; readonly y: number };
  readonly tilesets: readonly Tileset[];
  /** Back to front. */
  readonly layers: readonly MapLayer[];
  readonly properties: Properties;
}
