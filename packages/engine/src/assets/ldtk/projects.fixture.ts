// Small LDtk projects for tests, held in memory.
import { type LdtkOptions, loadLdtkProject } from './load-ldtk-project';
import type { LdtkProject } from './project';

const VALUES = ['dirt', 'ladder', 'Slope_up', 'One_way', null].map((identifier, index) => ({
  value: index + 1,
  identifier,
  color: '#0000FF',
  groupUid: index === 4 ? 1 : 0,
}));

const DEFS = {
  layers: [
    {
      uid: 1,
      identifier: 'Collisions',
      intGridValues: VALUES.toReversed(),
      intGridValuesGroups: [{ uid: 1, identifier: 'Hazards' }],
    },
    { uid: 2, identifier: 'Art' },
    { uid: 3, identifier: 'Things' },
  ],
  entities: [{ identifier: 'Ring', renderMode: 'Ellipse', width: 6, height: 4, pivotX: 0.5, pivotY: 1 }],
  tilesets: [
    {
      ...{ uid: 7, identifier: 'Rock', relPath: '../art/rock.png', pxWid: 24, pxHei: 20 },
      ...{ tileGridSize: 8, padding: 1, spacing: 2 },
      enumTags: [
        { enumValueId: 'Wall', tileIds: [1] },
        { enumValueId: 'Moss', tileIds: [0, 1] },
      ],
      customData: [{ tileId: 1, data: 'damp' }],
    },
    { uid: 8, identifier: 'Icons', relPath: null, pxWid: 16, pxHei: 16, tileGridSize: 16 },
  ],
};

/** A layer of 2 by 2 cells of 8 px. */
export function layer(type: 'IntGrid' | 'Tiles' | 'Entities', more: object): object {
  const { uid, identifier } = DEFS.layers[['IntGrid', 'Tiles', 'Entities'].indexOf(type)];
  const grid = { __cWid: 2, __cHei: 2, __gridSize: 8 };
  return { __identifier: identifier, __type: type, layerDefUid: uid, __tilesetDefUid: 7, ...grid, ...more };
}

/** A level of 16 by 16 px. Its layers are given from the front to the back. */
export function level(identifier: string, layerInstances: object[] | null, more: object = {}): object {
  return { identifier, iid: `${identifier}-iid`, pxWid: 16, pxHei: 16, layerInstances, ...more };
}

export function project(levels: object[], more: object = {}, defs: object = {}): string {
  return JSON.stringify({ jsonVersion: '1.5.3', defs: { ...DEFS, ...defs }, levels, ...more }, null, 1);
}

/** Loads a project as `maps/a.ldtk`. */
export function load(
  text: string | Uint8Array,
  others: Record<string, string> = {},
  options: LdtkOptions = {},
): Promise<LdtkProject> {
  const read = (path: string): string | Uint8Array => {
    if (path === 'maps/a.ldtk') return text;
    if (Object.hasOwn(others, path)) return others[path];
    throw new Error('there is no such file');
  };
  return loadLdtkProject('maps/a.ldtk', { ...options, read });
}
