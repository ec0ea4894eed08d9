// The game's rooms and pictures, which are in public/.
import { loadAssets, type Sheet, type TileMap } from '@lostgame/engine';
import { type Frame, loadSheet, type MapImages, withImages } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

/** Each room is public/maps/NAME.tmx. `ambient` is its light away from any lamp, and `motes` the colour of what drifts in it. */
const ROOMS = {
  glade: { music: 'glade', ambient: 0xb8a8dc, motes: 0xf4ff90 },
  cave: { music: 'cave', ambient: 0x8480b0, motes: 0x70d8ff },
};

export type Room = (typeof ROOMS)['glade'] & { readonly map: TileMap; readonly images: MapImages };

export interface Assets {
  readonly rooms: Readonly<Record<string, Room>>;
  readonly hero: Sheet<Frame>;
  readonly things: Sheet<Frame>;
}

export function loadGameAssets(): Promise<Assets> {
  const rooms = Object.entries(ROOMS).map(async ([name, mood]) => {
    const files = await loadTiledMap(`maps/${name}.tmx`).then(withImages);
    return [name, { ...mood, ...files }] as const;
  });
  return loadAssets({
    rooms: Promise.all(rooms).then((loaded) => Object.fromEntries(loaded)),
    hero: loadSheet('art/hero.json'),
    things: loadSheet('art/things.json'),
  });
}

export function roomOf({ rooms }: Assets, name: string): Room {
  if (!rooms[name]) throw new Error(`There is no room "${name}". Add it to ROOMS in src/assets.ts.`);
  return rooms[name];
}
