// The picture. It reads the world and never writes it.
import { Jumped, Landed, Platformer, type Sheet, Terrain, type TileMap, type View } from '@lostgame/engine';
import {
  drawSprites,
  type Frame,
  loadMapImages,
  loadSheet,
  type MapImages,
  type ParticlePreset,
  type Renderer,
  type Stage,
} from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { FILES } from './files';
import { drawHero } from './hero-view';
import { type Level, prepareLevel } from './level';
import { Collected, Hero, Hurt, SPAWNERS } from './rules';

export interface Assets {
  readonly level: Level;
  readonly images: MapImages;
  readonly hero: Sheet<Frame>;
  readonly things: Sheet<Frame>;
}

const SPARKLE: ParticlePreset = {
  count: 12,
  life: [0.2, 0.5],
  speed: [30, 90],
  drag: 4,
  size: [1, 2],
  colours: [0xffffff, 0xffe27a, 0xf2b233],
};
const DUST: ParticlePreset = {
  count: 6,
  life: 0.3,
  speed: [10, 35],
  angle: -Math.PI / 2,
  spread: 3,
  size: 2,
  colours: [0xfff1d6],
};

export async function loadAssets(): Promise<Assets> {
  const address = (file: string): string => file.split('/').map(encodeURIComponent).join('/');
  const [map, hero, things] = await Promise.all([
    loadTiledMap(address(FILES.map)),
    loadSheet(address(FILES.hero)),
    loadSheet(address(FILES.things)),
  ]);
  return { level: prepareLevel(map), images: await loadMapImages(map), hero, things };
}

/** The map without the objects that have become entities, which would otherwise be drawn twice. */
function sceneryOf(map: TileMap): TileMap {
  const spawned = ['hero', 'player', ...SPAWNERS.map(({ kind }) => kind)];
  const layers = map.layers.map((layer) =>
    layer.type === 'objects'
      ? { ...layer, objects: layer.objects.filter(({ kind }) => !spawned.includes(kind)) }
      : layer,
  );
  return { ...map, layers };
}

export function presentGame(view: View, renderer: Renderer, { level: { map }, images, hero, things }: Assets): Stage {
  const { world } = view;
  const stage = renderer.stage({ background: map.background ?? 0x4a5fb0 });
  stage.map(sceneryOf(map), images);
  const actors = stage.layer();
  drawSprites(view, things, actors);
  drawHero(view, actors, hero, map.tileHeight);

  const { camera } = stage;
  const { left, top, right, bottom } = world.resource(Terrain);
  camera.bounds = { x: left, y: top, width: right - left, height: bottom - top };
  view.system('present', function follow(): void {
    world.each([Platformer, Hero], ({ facing }, _, entity) =>
      camera.follow(view.x(entity), view.y(entity), view.seconds, facing * map.tileWidth),
    );
  });

  const effects = stage.layer();
  view.on(Collected, ({ x, y }) => effects.emit(SPARKLE, x, y));
  view.on(Jumped, ({ x, y }) => effects.emit(DUST, x, y));
  view.on(Landed, ({ x, y }) => effects.emit(DUST, x, y));
  view.on(Hurt, () => camera.shake(4));
  view.system('draw', function paint(): void {
    stage.render(view.seconds);
  });
  return stage;
}
