// Past these a map is refused, before any memory is set aside for it. docs/engine/maps.md lists them.

export const MAX_LAYER_CELLS = 4096 * 4096;
/** For a map's unpacked cells, and again for the files that it is read from. */
export const MAX_BYTES = 256 * 1024 * 1024;
/** For groups, for properties, and for chains of templates. */
export const MAX_NESTING = 64;
export const MAX_OBJECTS = 1_000_000;

export const TOO_LARGE = 'larger than the limit of 256 MB';
export const TOO_DEEP = `nested deeper than the limit of ${MAX_NESTING} levels`;
export const TOO_MANY_OBJECTS = 'it has more objects than the limit of 1,000,000';
