// Writes the tiles, the props and the rooms as Tiled's files.
import { hash, Raster } from '@lostgame/pipeline/art';
import { PROPS } from './props';
import type { Room, Thing } from './rooms';
import { CORNER_SETS, TILES } from './tiles';

const COLUMNS = 16;
const HEADER = '<?xml version="1.0" encoding="UTF-8"?>';
const NAMES = Object.keys(TILES);
/** The later frames of animations come after all the tiles' first ones. */
const PICTURES = [0, 1].flatMap((start) =>
  Object.values(TILES).flatMap(({ frames }) => frames.slice(start, start ? undefined : 1)),
);
const TILE_COUNT = Math.ceil(PICTURES.length / COLUMNS) * COLUMNS;

function propertiesXml(values: Readonly<Record<string, string | number>> = {}): string {
  const typeOf = (value: string | number): string =>
    typeof value === 'number' ? 'int' : value.startsWith('#') ? 'color' : 'string';
  const list = Object.entries(values).map(
    ([name, value]) => `<property name="${name}" type="${typeOf(value)}" value="${value}"/>`,
  );
  return list.length > 0 ? `<properties>${list.join('')}</properties>` : '';
}

function cornerSetXml(name: string): string {
  const tiles = Array.from({ length: 15 }, (_, index) => {
    const [northWest, northEast, southWest, southEast] = [0, 1, 2, 3].map((bit) => ((index + 1) >> bit) & 1);
    const id = NAMES.indexOf(`${name}-${index + 1}`);
    return `   <wangtile tileid="${id}" wangid="0,${northEast},0,${southEast},0,${southWest},0,${northWest}"/>`;
  });
  return `  <wangset name="${name}" type="corner" tile="${NAMES.indexOf(`${name}-15`)}">
   <wangcolor name="${name}" color="#ff0000" tile="-1" probability="1"/>
${tiles.join('\n')}
  </wangset>`;
}

/** The ground's tileset and its image. */
export function tileset(): { xml: string; image: Raster } {
  const image = new Raster(COLUMNS * 16, (TILE_COUNT / COLUMNS) * 16);
  for (const [id, picture] of PICTURES.entries())
    image.blit(picture, (id % COLUMNS) * 16, Math.floor(id / COLUMNS) * 16);
  const tiles = Object.values(TILES).flatMap(({ frames, stops }, id) => {
    const steps = frames.map(
      (frame) => `<frame tileid="${PICTURES.indexOf(frame)}" duration="${1200 / frames.length}"/>`,
    );
    const animation = frames.length > 1 ? `<animation>${steps.join('')}</animation>` : '';
    if (stops === 'all') return ` <tile id="${id}" type="solid"/>`;
    if (stops) return ` <tile id="${id}" type="water">${propertiesXml({ collisionMask: 1 })}${animation}</tile>`;
    return animation ? ` <tile id="${id}">${animation}</tile>` : [];
  });
  const xml = `${HEADER}
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="${TILE_COUNT}" columns="${COLUMNS}">
 <image source="tiles.png" width="${image.width}" height="${image.height}"/>
${tiles.join('\n')}
 <wangsets>
${CORNER_SETS.map(cornerSetXml).join('\n')}
 </wangsets>
</tileset>
`;
  return { xml, image };
}

/** The props' tileset, whose tiles are parts of one image. */
export function propSet(): { xml: string; image: Raster } {
  const props = Object.values(PROPS);
  const [widths, heights] = [props.map(({ picture }) => picture.width), props.map(({ picture }) => picture.height)];
  const leftOf = (id: number): number => widths.slice(0, id).reduce((sum, width) => sum + width, 0);
  const image = new Raster(leftOf(props.length), Math.max(...heights));
  const tiles = props.map(({ picture, base }, id) => {
    const { width, height } = picture;
    image.blit(picture, leftOf(id), 0);
    const box =
      base && `x="${(width - base[0]) / 2}" y="${height - 2 - base[1]}" width="${base[0]}" height="${base[1]}"`;
    return ` <tile id="${id}" x="${leftOf(id)}" y="0" width="${width}" height="${height}">
  <image source="props.png" width="${image.width}" height="${image.height}"/>${box ? `\n  <objectgroup><object id="1" ${box}/></objectgroup>` : ''}
 </tile>`;
  });
  const xml = `${HEADER}
<tileset version="1.10" name="props" tilewidth="${Math.max(...widths)}" tileheight="${image.height}" tilecount="${props.length}" columns="0">
${tiles.join('\n')}
</tileset>
`;
  return { xml, image };
}

/** For each tile layer, the name of the tile in a cell. */
function layersOf(rows: readonly string[], { ground, water, top }: Room['tiles']) {
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
  const is = (marks: string) => (x: number, y: number) =>
    marks.includes(rows[within(y, rows.length)][within(x, rows[0].length)]);
  const [isRock, isWater, isBridge, isPath, isBare] = ['#MY', '~=', '=', ':=M', '.'].map(is);
  const isTop = (x: number, y: number): boolean => isRock(x, y) && isRock(x, y + 1) && isRock(x, y + 2);
  const cornersOf = (inside: typeof isTop, x: number, y: number): number =>
    [0, 1, 2, 3].reduce((bits, corner) => {
      const [toX, toY] = [x + (corner % 2 ? 1 : -1), y + (corner > 1 ? 1 : -1)];
      return inside(toX, y) && inside(x, toY) && inside(toX, toY) ? bits | (1 << corner) : bits;
    }, 0);
  return {
    ground: (x: number, y: number): string => `${ground}-${Math.floor(hash(x, y) ** 1.5 * 6)}`,
    terrain(x: number, y: number): string | undefined {
      if (isTop(x, y)) return `${top}-${cornersOf(isTop, x, y)}`;
      if (isRock(x, y)) return `${is('M')(x, y) ? 'mouth' : 'cliff'}-${(x % 2) + (isRock(x, y + 1) ? 0 : 2)}`;
      if (isBridge(x, y)) return `bridge-${isBridge(x, y + 1) ? 0 : 1}`;
      if (isWater(x, y)) return `${water}-${cornersOf(isWater, x, y)}`;
      return isPath(x, y) ? `path-${cornersOf(isPath, x, y)}` : undefined;
    },
    details(x: number, y: number): string | undefined {
      const chance = hash(x, y, 7);
      if (!isRock(x, y) && isRock(x, y - 1)) return 'shadow';
      if (ground !== 'grass') return isBare(x, y) && chance < 0.08 ? 'pebbles' : undefined;
      if (is('~')(x, y)) return cornersOf(isWater, x, y) === 15 && chance < 0.25 ? 'lily' : undefined;
      return isBare(x, y) && chance < 0.12 ? `flowers-${chance < 0.07 ? 0 : 1}` : undefined;
    },
  };
}

/** A room's map. Each crystal is given a light. */
export function roomFile({ plan, tiles, things }: Room): string {
  const rows = plan.trim().split('\n');
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  const layers = Object.entries(layersOf(rows, tiles)).map(([name, tileAt], index) => {
    const csv = rows.map((row, y) => [...row].map((_, x) => NAMES.indexOf(tileAt(x, y) ?? '') + 1).join(','));
    return ` <layer id="${index + 1}" name="${name}" ${size}>\n  <data encoding="csv">\n${csv.join(',\n')}\n</data>\n </layer>`;
  });
  const placed = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark in PROPS || mark === 'Y' ? { mark: mark.replace('Y', 'P'), x, y } : [])),
  );
  const props = placed.map(({ mark, x, y }, index) => {
    const { width, height } = PROPS[mark].picture;
    const gid = TILE_COUNT + 1 + Object.keys(PROPS).indexOf(mark);
    return `  <object id="${index + 1}" gid="${gid}" x="${x * 16 + 8 - width / 2}" y="${y * 16 + 16}" width="${width}" height="${height}"/>`;
  });
  const glows = placed
    .filter(({ mark }) => mark === 'c')
    .map(({ x, y }): Thing => ['light', x + 0.5, y + 0.25, { properties: { colour: '#ff50c8ff', radius: 84 } }]);
  const objects = [...things, ...glows].map(
    ([kind, column, row, { name = '', size: cells, properties } = {}], index) => {
      const place = `x="${Math.round(column * 16)}" y="${Math.round(row * 16)}"`;
      const shape = cells ? ` width="${cells[0] * 16}" height="${cells[1] * 16}">` : '><point/>';
      return `  <object id="${props.length + index + 1}" name="${name}" type="${kind}" ${place}${shape}${propertiesXml(properties)}</object>`;
    },
  );
  return `${HEADER}
<map version="1.10" orientation="orthogonal" renderorder="right-down" ${size} tilewidth="16" tileheight="16" infinite="0" nextlayerid="6" nextobjectid="${props.length + objects.length + 1}">
 <tileset firstgid="1" source="tiles.tsx"/>
 <tileset firstgid="${TILE_COUNT + 1}" source="props.tsx"/>
${layers.join('\n')}
 <objectgroup id="4" name="props">
${props.join('\n')}
 </objectgroup>
 <objectgroup id="5" name="things">
${objects.join('\n')}
 </objectgroup>
</map>
`;
}
