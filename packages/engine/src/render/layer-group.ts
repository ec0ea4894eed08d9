import type { MapLayer, TileLayer, TileMap } from '../assets/tile-map';
import type { WorldReader } from '../core/world-reader';
import { Terrain } from '../physics/terrain';
import type { ChangedLayer } from '../physics/terrain-changes';
import { type BackdropOptions, backdropFiller, cropFiller } from './backdrop';
import type { Camera } from './camera';
import type { Frame } from './frame';
import { gridFiller } from './grid-filler';
import { type Effect, type Filler, Layer, type LayerOptions } from './layer';
import { looseFiller } from './loose-filler';
import { objectFiller } from './object-filler';
import type { Picture } from './picture';
import { withPlainTiles } from './plain-tiles';
import { imageOf, type MapImages, TileCatalogue } from './tile-catalogue';
import { tileFiller } from './tile-filler';

/** What a stage shares with its groups. */
interface Shown {
  world?: WorldReader;
}

/** Gives the function that makes the filler of each of a map's layers. */
function mapFillers(source: TileMap, loaded: MapImages, shown: Shown): (layer: MapLayer) => Filler | undefined {
  const { map, images } = withPlainTiles(source, loaded);
  const tiles = new TileCatalogue(map, images);
  const changesOf = (layer: TileLayer): ChangedLayer | undefined =>
    shown.world?.hasResource(Terrain) ? shown.world.resource(Terrain).changes.current().changedLayer(layer) : undefined;
  return (layer) => {
    if (layer.type === 'tiles') {
      if (layer.loose) return looseFiller(map, layer, layer.loose, tiles, changesOf);
      const { orientation = 'orthogonal', renderOrder = 'right-down' } = map;
      const isRowByRow = orientation === 'orthogonal' && renderOrder === 'right-down';
      return (isRowByRow ? tileFiller : gridFiller)(map, layer, tiles, changesOf);
    }
    if (layer.type === 'objects') return objectFiller(layer, tiles);
    if (layer.image && layer.crop) return cropFiller(imageOf(images, layer.image), layer.crop);
    const repeat = layer.repeatX ? (layer.repeatY ? 'both' : 'x') : layer.repeatY ? 'y' : 'none';
    return layer.image && backdropFiller(imageOf(images, layer.image), { repeat });
  };
}

/** Layers, painted in the order they were made. A group inside it keeps a place for layers that are made later. */
export class LayerGroup {
  /** @internal */
  effect: Effect | undefined;
  private readonly members: (Layer | LayerGroup)[] = [];

  /** @internal */
  constructor(
    readonly camera: Camera,
    /** @internal */
    protected readonly shown: Shown = {},
  ) {}

  group(): LayerGroup {
    return this.add(new LayerGroup(this.camera, this.shown));
  }

  /** An empty layer to draw on. */
  layer(options: LayerOptions = {}): Layer {
    return this.add(new Layer(this.camera, options));
  }

  /** A layer that repeats one picture by itself. */
  backdrop(frame: Frame, options: BackdropOptions = {}): Layer {
    return this.add(new Layer(this.camera, options, backdropFiller(frame, options)));
  }

  /** A layer that draws one of a map's tile layers by itself. */
  tiles(map: TileMap, which: TileLayer | string, images: MapImages = new Map(), options: LayerOptions = {}): Layer {
    const tileLayers = map.layers.filter(({ type }) => type === 'tiles');
    const source = typeof which === 'string' ? tileLayers.find(({ name }) => name === which) : which;
    if (!source) {
      throw new Error(`The map has no tile layer "${which}". It has: ${tileLayers.map(({ name }) => name).join(', ')}`);
    }
    return this.addMapLayer(map, source, mapFillers(map, images, this.shown)(source), options);
  }

  /**
   * Layers that draw a whole map by themselves: its tiles, images, tile objects and text. They are returned by name. A
   * tileset with no image, such as a text map's, is drawn as plain shapes.
   */
  map(map: TileMap, images: MapImages = new Map(), options: LayerOptions = {}): Map<string, Layer> {
    const fillerOf = mapFillers(map, images, this.shown);
    return new Map(map.layers.map((source) => [source.name, this.addMapLayer(map, source, fillerOf(source), options)]));
  }

  /** @internal */
  flush(picture: Picture, seconds: number, elapsed: number, camera: Camera, isLast: boolean): void {
    for (const member of this.members) {
      member.effect?.open(picture, camera);
      member.flush(picture, seconds, elapsed, camera, isLast);
      member.effect?.close(picture, camera, isLast);
    }
  }

  protected removeAll(): void {
    this.effect?.dispose();
    for (const member of this.members.splice(0)) {
      if (member instanceof LayerGroup) member.removeAll();
      else member.effect?.dispose();
    }
  }

  private addMapLayer(map: TileMap, source: MapLayer, filler: Filler | undefined, options: LayerOptions): Layer {
    const { camera } = this;
    const { parallax, parallaxX = parallax ?? source.parallaxX, parallaxY = parallax ?? source.parallaxY } = options;
    const layer = this.add(new Layer(camera, { ...options, parallaxX, parallaxY }, filler));
    layer.visible = source.visible;
    layer.alpha = source.opacity;
    layer.tint = source.tint;
    // Tiled measures parallax from the middle of the view, and layers measure it from the corner.
    layer.offsetX = source.offsetX + (1 - parallaxX) * (camera.screenWidth / 2 - (map.parallaxOrigin?.x ?? 0));
    layer.offsetY = source.offsetY + (1 - parallaxY) * (camera.screenHeight / 2 - (map.parallaxOrigin?.y ?? 0));
    return layer;
  }

  private add<Member extends Layer | LayerGroup>(member: Member): Member {
    this.members.push(member);
    return member;
  }
}
