// Makes any Tiled map playable by guessing at what it does not say. A map that says it all is left as it is.
import {
  centreOfObject,
  createTerrain,
  type MapLayer,
  type MapObject,
  type TerrainData,
  type TileLayer,
  type TileMap,
} from '@lostgame/engine';

export interface Level {
  readonly map: TileMap;
  /** Where the hero's feet start. */
  readonly start: { readonly x: number; readonly y: number };
  /** What had to be guessed. */
  readonly notes: readonly string[];
}

const GROUND_NAME = /(?<!back.?|fore.?)ground|solid|colli|platform|terrain|wall|floor/i;
const HERO_NAME = /^(hero|player|spawn|start|player.?(spawn|start))$/i;

function objectsOf(map: TileMap): MapObject[] {
  return map.layers.flatMap((layer) =>
    (layer.type === 'objects' ? layer.objects : []).map((object) => ({
      ...object,
      x: object.x + layer.offsetX,
      y: object.y + layer.offsetY,
    })),
  );
}

/** Gives plain rectangles on a layer such as "Collisions" the kind `solid`, and writes every kind in lower case. */
function withKinds(layer: MapLayer): MapLayer {
  if (layer.type !== 'objects') return layer;
  const kindOf = ({ kind, shape }: MapObject): string =>
    kind.toLowerCase() || (shape === 'rectangle' && GROUND_NAME.test(layer.name) ? 'solid' : '');
  return { ...layer, objects: layer.objects.map((object) => ({ ...object, kind: kindOf(object) })) };
}

/** The leftmost place with a floor and a cell of headroom, the lowest if there are several. */
function findGround(map: TileMap, terrain: TerrainData): Level['start'] | undefined {
  const { tileWidth, tileHeight } = map;
  for (let x = terrain.left + tileWidth / 2; x < terrain.right; x += tileWidth) {
    for (let y = terrain.bottom - tileHeight / 2; y > terrain.top; y -= tileHeight) {
      const floor = terrain.isSolidAt(x, y) ? undefined : terrain.floorBelow(x, y, tileHeight);
      if (floor === undefined || floor - tileHeight < terrain.top) continue;
      if (!terrain.overlapsSolid(x, floor - tileHeight / 2, tileWidth, tileHeight)) return { x, y: floor };
    }
  }
  return undefined;
}

function canStartAt({ x, y }: Level['start'], map: TileMap, terrain: TerrainData): boolean {
  const middle = y - map.tileHeight / 2;
  return !terrain.isSolidAt(x, middle) && terrain.floorBelow(x, middle, Infinity) !== undefined;
}

function countTiles({ chunks }: TileLayer): number {
  return chunks.reduce((sum, { cells }) => sum + cells.filter((cell) => cell !== 0).length, 0);
}

/** The map as it is, then with each tile layer made solid, likeliest first. */
function* guesses(map: TileMap): Generator<{ map: TileMap; notes: string[] }> {
  yield { map, notes: [] };
  const layers = map.layers.filter((layer) => layer.type === 'tiles');
  const named = (layer: TileLayer): number => Number(GROUND_NAME.test(layer.name));
  for (const layer of layers.sort((a, b) => named(b) - named(a) || countTiles(b) - countTiles(a))) {
    const solid = { ...layer, properties: { solid: true, ...layer.properties } };
    const notes = [`The map marks no ground, so its layer "${layer.name}" is solid.`];
    yield { map: { ...map, layers: map.layers.map((each) => (each === layer ? solid : each)) }, notes };
  }
}

export function prepareLevel(loaded: TileMap): Level {
  const original = { ...loaded, layers: loaded.layers.map(withKinds) };
  const marker = objectsOf(original).find(({ kind, name }) => HERO_NAME.test(kind || name));
  const marked = marker && { x: centreOfObject(marker).x, y: centreOfObject(marker).y + marker.height / 2 };
  for (const { map, notes } of guesses(original)) {
    const terrain = createTerrain(map);
    const ground = findGround(map, terrain);
    if (!ground) continue;
    if (marked && canStartAt(marked, map, terrain)) return { map, start: marked, notes };
    return { map, start: ground, notes: [...notes, 'No "hero" object is above ground, so a start was picked.'] };
  }
  const { left, right, bottom } = createTerrain(original);
  const floor: MapObject = {
    ...{ id: 0, name: '', kind: 'solid', shape: 'rectangle', rotation: 0, visible: true, properties: {} },
    ...{ x: left, y: bottom, width: right - left, height: original.tileHeight },
  };
  const plain = { name: 'floor', kind: '', visible: true, opacity: 1, tint: 0xffffff, properties: {} };
  const layer = { ...plain, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1, objects: [floor] };
  return {
    map: { ...original, layers: [...original.layers, { ...layer, type: 'objects' }] },
    start: { x: left + original.tileWidth / 2, y: bottom },
    notes: ['The map has no ground, so the hero walks on its bottom edge.'],
  };
}
