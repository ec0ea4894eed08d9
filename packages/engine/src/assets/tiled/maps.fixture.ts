// Small maps for the importer's tests, held in memory.
import type { MapObject, TileLayer, TileMap } from '../tile-map';
import { loadTiledMap } from './load-tiled-map';

export type Folder = Record<string, string | Uint8Array>;

export const TILES = 'name="rock" tilewidth="8" tileheight="8" tilecount="4" columns="2"';
const EMBEDDED = `<tileset firstgid="1" ${TILES}><image source="rock.png" width="16" height="16"/></tileset>`;

/** An XML map of 8 px cells. */
export function tmx(body: string, header = 'width="2" height="2"', tilesets = EMBEDDED): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" tilewidth="8" tileheight="8" ${header}>
 ${tilesets}
 ${body}
</map>`;
}

/** A JSON map of 2 by 2 cells. */
export function tmj(layers: readonly object[], more: object = {}): string {
  const tilesets = [{ firstgid: 1, name: 'rock', tilewidth: 8, tileheight: 8, image: 'rock.png' }];
  const header = { type: 'map', orientation: 'orthogonal', width: 2, height: 2, tilewidth: 8, tileheight: 8 };
  return JSON.stringify({ ...header, tilesets, layers, ...more }, null, 1);
}

/** Loads the first file of a folder, or a lone map as `a.tmx`. */
export function load(files: Folder | string, project?: string): Promise<TileMap> {
  const folder = typeof files === 'string' ? { 'a.tmx': files } : files;
  const read = (path: string): string | Uint8Array => {
    if (!Object.hasOwn(folder, path)) throw new Error('there is no such file');
    return folder[path];
  };
  return loadTiledMap(Object.keys(folder)[0], { read, project });
}

export function chunksOf(map: TileMap): TileLayer['chunks'] {
  return map.layers.flatMap((layer) => (layer.type === 'tiles' ? layer.chunks : []));
}

export function objectsOf(map: TileMap): MapObject[] {
  return map.layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
}

/** A map that uses a little of everything, over five files of both formats. */
export const TOUR: Record<string, string> = {
  'maps/tour.tmx': tmx(
    `<properties>
  <property name="title" value="Café &amp; cave"/>
  <property name="story">Down
and out</property>
  <property name="music" type="file" value="../sound/cave.ogg"/>
 </properties>
 <group name="far" opacity="0.5" offsetx="4" parallaxx="0.5" tintcolor="#ff8000">
  <imagelayer name="sky" repeatx="1" offsety="-2" parallaxx="0.5"><image source="../art/sky.png" trans="ff00ff"/></imagelayer>
  <layer name="hills" width="2" height="2" visible="0" opacity="0.5" offsetx="1" tintcolor="#80ffff">
   <data encoding="base64" compression="zlib">eJxjZEAAJiAGAAAoAAQ=</data>
  </layer>
 </group>
 <layer name="ground" class="floor" width="2" height="2"><data encoding="csv">
1,2147483650,
3,9
</data></layer>
 <objectgroup name="things" draworder="index">
  <object id="1" template="../kit/chest.tx" x="8" y="16"><properties><property name="gold" type="int" value="9"/></properties></object>
  <object id="2" type="path" x="1" y="2"><polyline points="0,0 4,-2.5"/></object>
 </objectgroup>`,
    'width="2" height="2" backgroundcolor="#102030"',
    '<tileset firstgid="1" source="../kit/rock.tsx"/><tileset firstgid="5" source="../kit/props.tsj"/>',
  ),
  'kit/rock.tsx': `<tileset ${TILES} margin="1" spacing="2">
 <tileoffset x="0" y="3"/>
 <image source="../art/rock.png" width="20" height="20"/>
 <tile id="0" type="solid"><objectgroup><object id="1" x="0" y="4" width="8" height="4"/></objectgroup></tile>
 <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation></tile>
</tileset>`,
  'kit/props.tsj': JSON.stringify({
    ...{ type: 'tileset', name: 'props', tilewidth: 12, tileheight: 10, tilecount: 1, columns: 0 },
    tiles: [
      {
        ...{ id: 4, class: 'chest', image: '../art/props.png', imagewidth: 30, imageheight: 10 },
        ...{ x: 6, y: 0, width: 12, height: 10, properties: [{ name: 'locked', type: 'bool', value: true }] },
      },
    ],
  }),
  'kit/chest.tx': `<template><object template="../kit/box.tj" name="Chest"/></template>`,
  'kit/box.tj': JSON.stringify({
    type: 'template',
    tileset: { firstgid: 1, source: 'props.tsj' },
    object: {
      gid: 5,
      properties: [
        { name: 'gold', type: 'int', value: 1 },
        { name: 'trap', type: 'string', value: 'dart' },
      ],
    },
  }),
};
