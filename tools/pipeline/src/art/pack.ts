import { type Point, Raster } from './raster';

/** Clear pixels between pictures, so that filtering never picks up a neighbour. */
const GAP = 1;

/** Lays pictures out in rows on one sheet, tallest first. Equal pictures share a place. */
export function pack(pictures: readonly Raster[]): { sheet: Raster; places: Point[] } {
  const keys = pictures.map((picture) => `${picture.width}:${Buffer.from(picture.data).toString('latin1')}`);
  const distinct = [...new Map(keys.map((key, index) => [key, pictures[index]]))];
  distinct.sort(([, a], [, b]) => b.height - a.height || b.width - a.width);

  const area = distinct.reduce((sum, [, { width, height }]) => sum + (width + GAP) * (height + GAP), 0);
  const sheetWidth = Math.max(Math.ceil(Math.sqrt(area) / 64) * 64, ...distinct.map(([, { width }]) => width));
  const placeOf = new Map<string, Point>();
  let [x, y, bottom] = [0, 0, 0];
  for (const [key, { width, height }] of distinct) {
    if (x + width > sheetWidth) [x, y] = [0, bottom + GAP];
    placeOf.set(key, [x, y]);
    x += width + GAP;
    bottom = Math.max(bottom, y + height);
  }

  const sheet = new Raster(sheetWidth, bottom);
  const locate = (key: string): Point => placeOf.get(key) ?? [0, 0];
  for (const [key, picture] of distinct) sheet.blit(picture, ...locate(key));
  return { sheet, places: keys.map(locate) };
}
