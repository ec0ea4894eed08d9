// Past these a map is refused, before any memory is set aside for it.

export const MOST_CELLS_A_LAYER = 4096 * 4096;
/** For a map's unpacked cells, and again for the files that it is read from. */
export const MOST_BYTES = 256 * 1024 * 1024;
/** For groups, for properties, and for chains of templates. */
export const MOST_NESTING = 64;

export const TOO_LARGE = 'larger than the limit of 256 MB';
export const TOO_DEEP = `nested deeper than the limit of ${MOST_NESTING} levels`;
