import type { Files } from '../map-files';
import type { Place } from '../place';
import type { MapImage } from '../tile-map';
import type { ImageData } from './schemas';

export function readImage(data: ImageData, files: Files, place: Place): MapImage | undefined {
  if (data.image === '') return undefined;
  return {
    source: data.image.startsWith('data:') ? data.image : files.resolve(place.file, data.image),
    width: data.imagewidth,
    height: data.imageheight,
    ...(data.transparentcolor && { transparent: data.transparentcolor.rgb }),
  };
}
