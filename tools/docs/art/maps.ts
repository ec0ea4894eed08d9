// Writes plans as Tiled maps and as an LDtk project.
import { hash } from '@lostgame/pipeline/art';
import type { Tile } from './tiles';

/** The id in the starter game's tileset for a cell of a plan that is seen from the side, or -1 for none. */
function sideTile(plan: readonly string[], x: number, y: number): number {
  const fixed = { '.': -1, '/': 6, L: 7, '=': 12, b: 14, B: 15, ',': 16, '"': 17 }[plan[y][x]];
  if (fixed !== undefined) return fixed;
  const isOpen = (dx: number, dy: number): boolean => !'#/L'.includes(plan[y + dy]?.[x + dx] ?? '#');
  const underSlope = { '/': 8, L: 9 }[plan[y - 1]?.[x]];
  return underSlope ?? (isOpen(0, -1) ? 0 : 3) + (isOpen(-1, 0) ? 0 : isOpen(1, 0) ? 2 : 1);
}

function mapFile(
  plan: readonly string[],
  grid: string,
  head: string,
  idAt: (x: number, y: number) => number,
  tail = '',
): string {
  const size = `width="${plan[0].length}" height="${plan.length}"`;
  const cells = plan.map((row, y) => [...row].map((_, x) => idAt(x, y) + 1).join(',')).join(',\n');
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" ${grid} renderorder="right-down" ${size}>
${head}
 <layer name="ground" ${size}>
  <data encoding="csv">
${cells}
</data>
 </layer>
${tail}</map>
`;
}

export const SQUARES = 'orientation="orthogonal" tilewidth="16" tileheight="16"';

/** One screen in the starter game's scenery, with an unseen wall on each side. */
export function sideMap(plan: readonly string[]): string {
  const scenery = Object.entries({ sky: -40, peaks: 40, woods: 84 }).map(
    ([name, y]) => ` <imagelayer name="${name}" offsety="${y}"><image source="${name}.png"/></imagelayer>`,
  );
  const walls = [-16, 320].map(
    (x, at) => `<object id="${at + 1}" type="solid" x="${x}" y="-160" width="16" height="352"/>`,
  );
  const head = [' <tileset firstgid="1" source="tiles.tsx"/>', ...scenery].join('\n');
  const tail = ` <objectgroup name="walls">${walls.join('')}</objectgroup>\n`;
  return mapFile(plan, SQUARES, head, (x, y) => sideTile(plan, x, y), tail);
}

/** A map whose tiles lie in a row in `image`. Water stops what is on collision layer 1, and nothing else. */
export function overheadMap(plan: readonly string[], grid: string, image: string, tiles: readonly Tile[]): string {
  const { width, height } = tiles[0][2];
  const mask = '<properties><property name="collisionMask" type="int" value="1"/></properties>';
  const head = [
    ` <tileset firstgid="1" name="land" tilewidth="${width}" tileheight="${height}" tilecount="${tiles.length}" columns="${tiles.length}">`,
    `  <image source="${image}" width="${width * tiles.length}" height="${height}"/>`,
    ...tiles.map(([, kind], id) => `  <tile id="${id}" type="${kind}">${kind === 'water' ? mask : ''}</tile>`),
    ' </tileset>',
  ];
  return mapFile(plan, grid, head.join('\n'), (x, y) => {
    const ids = tiles.flatMap(([character], id) => (character === plan[y][x] ? id : []));
    return ids[Math.floor(hash(x, y) * ids.length)];
  });
}

/** A project of one level, with the fields that the engine reads and none of the editor's own. */
export function ldtkProject(plan: readonly string[]): string {
  const cells = plan.flatMap((row, y) =>
    [...row].map((character, x) => ({ character, x, y, id: sideTile(plan, x, y) })),
  );
  const grid = { __cWid: plan[0].length, __cHei: plan.length, __gridSize: 16 };
  const entity = (kind: string, x: number, y: number, fields: object[] = []): object => ({
    ...{ __identifier: kind, iid: `${kind}-${x}`, px: [x * 16, y * 16], width: 16, height: 16 },
    fieldInstances: fields,
  });
  const speed = (value: number): object[] => [{ __identifier: 'speed', __type: 'Int', __value: value }];
  const things = [
    entity('Slime', 6, 9, speed(30)),
    entity('Slime', 17, 4, speed(-18)),
    entity('Slime', 15, 9, speed(60)),
  ];
  const layerInstances = [
    {
      ...{ __identifier: 'Things', __type: 'Entities', layerDefUid: 2, ...grid },
      entityInstances: [...things, entity('Gem', 2, 4), entity('Gem', 10, 2), entity('Gem', 17, 2)],
    },
    {
      ...{ __identifier: 'Ground', __type: 'IntGrid', layerDefUid: 1, __tilesetDefUid: 3, ...grid },
      intGridCsv: cells.map(({ character }) => '#='.indexOf(character) + 1),
      autoLayerTiles: cells
        .filter(({ id }) => id >= 0)
        .map(({ x, y, id }) => ({ px: [x * 16, y * 16], src: [(id % 6) * 16, Math.floor(id / 6) * 16], t: id })),
    },
  ];
  const intGridValues = ['wall', 'one_way'].map((identifier, index) => ({ value: index + 1, identifier }));
  const defs = {
    layers: [
      { uid: 2, identifier: 'Things' },
      { uid: 1, identifier: 'Ground', intGridValues },
    ],
    entities: [{ identifier: 'Slime' }, { identifier: 'Gem' }],
    tilesets: [{ uid: 3, identifier: 'Tiles', relPath: 'tiles.png', pxWid: 96, pxHei: 64, tileGridSize: 16 }],
  };
  const level = { identifier: 'Cave', iid: 'cave', pxWid: 320, pxHei: 192, __bgColor: '#2b2f5a', layerInstances };
  return `${JSON.stringify({ jsonVersion: '1.5.3', defs, levels: [level] })}\n`;
}
