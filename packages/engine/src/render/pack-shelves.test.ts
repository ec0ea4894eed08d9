import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packShelves } from './pack-shelves';

test('every rectangle gets a place of its own inside a page', () => {
  const side = fc.integer({ min: 1, max: 40 });
  const property = fc.property(fc.array(fc.record({ width: side, height: side }), { maxLength: 30 }), (items) => {
    const pages = packShelves(items, 64);
    expect(pages.flatMap(({ places }) => places)).toHaveLength(items.length);
    for (const { width, height, places } of pages) {
      const boxes = places.map(({ item, x, y }) => ({ x, y, right: x + item.width, bottom: y + item.height }));
      const touching = (a) =>
        boxes.filter((b) => a.x <= b.right && b.x <= a.right && a.y <= b.bottom && b.y <= a.bottom);
      expect(Math.max(width, height)).toBeLessThanOrEqual(64);
      expect(boxes.filter((box) => box.right > width || box.bottom > height || touching(box).length > 1)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
