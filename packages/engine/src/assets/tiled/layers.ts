// Flattens groups: each layer ends up with the visibility, opacity, tint, offset and parallax that it is drawn with.
import { clamp } from '../../core/maths';
import { MAX_NESTING, TOO_DEEP } from '../limits';
import type { Place } from '../place';
import type { Properties, TileLayer } from '../tile-map';
import { overlay, readProperties, type Sources, withDefaults } from './properties';
import * as schemas from './schemas';

type Look = Omit<TileLayer, 'type' | 'chunks'>;

export interface FlatLayer {
  readonly data: schemas.LayerData;
  readonly look: Look;
  readonly place: Place;
}

const NO_PROPERTIES: Properties = {};
const PLAIN: Look = {
  ...{ name: '', kind: '', visible: true, opacity: 1, tint: 0xffffff, properties: NO_PROPERTIES },
  ...{ offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 },
};

function multiply(a: number, b: number): number {
  const channel = (shift: number): number => Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

function lookOf(data: schemas.LayerData, properties: Properties, group: Look): Look {
  // Image layers were placed by x and y before there were offsets.
  const [x, y] = data.type === 'imagelayer' ? [data.x, data.y] : [0, 0];
  return {
    name: data.name,
    kind: data.class || group.kind,
    visible: group.visible && data.visible,
    opacity: group.opacity * clamp(data.opacity, 0, 1) * (data.tintcolor?.alpha ?? 1),
    tint: multiply(group.tint, data.tintcolor?.rgb ?? 0xffffff),
    offsetX: group.offsetX + (data.offsetx ?? x),
    offsetY: group.offsetY + (data.offsety ?? y),
    parallaxX: group.parallaxX * data.parallaxx,
    parallaxY: group.parallaxY * data.parallaxy,
    properties: overlay(group.properties, properties),
  };
}

/** Every layer but the groups, back to front. */
export function flattenLayers(map: schemas.MapData, files: Sources, file: Place): FlatLayer[] {
  const flat: FlatLayer[] = [];
  const visit = (layers: readonly unknown[], group: Look, depth: number): void => {
    for (const unchecked of layers) {
      const place = file.of('layer', unchecked);
      const data = place.check(schemas.layer, unchecked);
      const look = lookOf(data, withDefaults(readProperties(data, files, place), data.class, files), group);
      if (data.type === 'group') {
        if (depth >= MAX_NESTING) throw place.error(`groups are ${TOO_DEEP}`);
        visit(data.layers, look, depth + 1);
      } else flat.push({ data, look, place });
    }
  };
  visit(map.layers, PLAIN, 0);
  return flat;
}
