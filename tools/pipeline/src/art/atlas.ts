import type { AssetFiles, AssetSource } from '../build/source';
import { pack } from './pack';
import { encodePng } from './png';
import type { Bounds, Point, Raster } from './raster';

/** One tag of an atlas. A still picture is an animation of one frame. */
export interface Animation {
  frames: readonly Raster[];
  /** Milliseconds, for all frames or for each. The default is 100. */
  durations?: number | readonly number[];
  /** The point that is placed on a sprite's position. The default is the first frame's centre. */
  pivot?: Point;
  /** False plays it once. */
  loop?: boolean;
}

/** Animations by tag name. */
export type Animations = Record<string, Animation>;

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** The JSON beside an atlas, as Aseprite exports it with frames in an array. */
export interface AtlasData {
  frames: {
    filename: string;
    frame: Box;
    rotated: boolean;
    trimmed: boolean;
    spriteSourceSize: Box;
    sourceSize: { w: number; h: number };
    duration: number;
  }[];
  meta: {
    image: string;
    format: string;
    size: { w: number; h: number };
    scale: string;
    frameTags: { name: string; from: number; to: number; direction: string; repeat?: string }[];
    slices: { name: string; keys: { frame: number; bounds: Box; pivot: { x: number; y: number } }[] }[];
  };
}

/** The asset build compresses every picture again, so the first encoding only has to be quick. */
const DRAFT_EFFORT = 1;

interface Cel {
  filename: string;
  source: Raster;
  trim: Bounds;
  duration: number;
}

function celsOf(tag: string, { frames, durations = 100 }: Animation): Cel[] {
  if (frames.length === 0) throw new Error(`The animation "${tag}" has no frames`);
  if (typeof durations !== 'number' && durations.length !== frames.length) {
    throw new Error(`The animation "${tag}" has ${frames.length} frames but ${durations.length} durations`);
  }
  return frames.map((source, index) => {
    const duration = Math.round(typeof durations === 'number' ? durations : durations[index]);
    if (!(duration >= 1)) throw new Error(`Frame ${index} of "${tag}" must last 1 ms or more`);
    return {
      filename: `${tag} ${index}`,
      source,
      trim: source.bounds() ?? { x: 0, y: 0, width: 1, height: 1 },
      duration,
    };
  });
}

function buildAtlas(name: string, animations: Animations): AssetFiles {
  const cels: Cel[] = [];
  const frameTags: AtlasData['meta']['frameTags'] = [];
  const keys: AtlasData['meta']['slices'][number]['keys'] = [];
  for (const [tag, animation] of Object.entries(animations)) {
    const from = cels.length;
    cels.push(...celsOf(tag, animation));
    const { width: w, height: h } = animation.frames[0];
    const [x, y] = animation.pivot ?? [w >> 1, h >> 1];
    frameTags.push({
      name: tag,
      from,
      to: cels.length - 1,
      direction: 'forward',
      repeat: animation.loop === false ? '1' : undefined,
    });
    keys.push({ frame: from, bounds: { x: 0, y: 0, w, h }, pivot: { x, y } });
  }
  if (cels.length === 0) throw new Error('The atlas has no animations');

  const { sheet, places } = pack(cels.map(({ source, trim }) => source.crop(trim.x, trim.y, trim.width, trim.height)));
  const data: AtlasData = {
    frames: cels.map(({ filename, source, trim, duration }, index) => ({
      filename,
      frame: { x: places[index][0], y: places[index][1], w: trim.width, h: trim.height },
      rotated: false,
      trimmed: trim.width < source.width || trim.height < source.height,
      spriteSourceSize: { x: trim.x, y: trim.y, w: trim.width, h: trim.height },
      sourceSize: { w: source.width, h: source.height },
      duration,
    })),
    meta: {
      image: `${name}.png`,
      format: 'RGBA8888',
      size: { w: sheet.width, h: sheet.height },
      scale: '1',
      frameTags,
      slices: [{ name: 'pivot', keys }],
    },
  };
  return { [`${name}.png`]: encodePng(sheet, DRAFT_EFFORT), [`${name}.json`]: JSON.stringify(data) };
}

/** A source that builds `<name>.png` and `<name>.json` from the animations that `draw` returns. */
export function defineAtlas(draw: () => Animations): AssetSource {
  return { build: (name: string): AssetFiles => buildAtlas(name, draw()) };
}

/** A source that builds one PNG for each picture that `draw` returns, named by its key. */
export function defineImages(draw: () => Record<string, Raster>): AssetSource {
  return {
    build: (): AssetFiles =>
      Object.fromEntries(
        Object.entries(draw()).map(([key, picture]) => [`${key}.png`, encodePng(picture, DRAFT_EFFORT)]),
      ),
  };
}
