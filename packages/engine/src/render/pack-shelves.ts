// Lays rectangles out in rows, tallest first, on as few pages as that takes.

/** Pixels a side. Phones refuse larger canvases. */
export const PAGE_SIDE = 4096;
/** Pixels between rectangles, so that none bleeds into the next. */
const GAP = 1;

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface PackedPage<Item> {
  width: number;
  height: number;
  readonly places: { readonly item: Item; readonly x: number; readonly y: number }[];
}

/** A page is larger than `side` only to hold an item that is. */
export function packShelves<Item extends Size>(items: readonly Item[], side = PAGE_SIDE): PackedPage<Item>[] {
  const area = items.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const rowWidth = Math.min(side, Math.ceil(1.2 * Math.sqrt(area)));
  const pages: PackedPage<Item>[] = [];
  let [x, y] = [0, 0];
  for (const item of items.toSorted((a, b) => b.height - a.height)) {
    let page = pages.at(-1);
    if (page && x + item.width > rowWidth) [x, y] = [0, page.height + GAP];
    if (!page || y + item.height > side) {
      page = { width: 1, height: 1, places: [] };
      pages.push(page);
      [x, y] = [0, 0];
    }
    page.places.push({ item, x, y });
    page.width = Math.max(page.width, x + item.width);
    page.height = Math.max(page.height, y + item.height);
    x += item.width + GAP;
  }
  return pages;
}
