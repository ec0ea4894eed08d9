// Entities as map objects: boxes or ellipses, placed by their top left corner whatever their pivot.
import type { Place } from '../place';
import type { MapObject } from '../tile-map';
import { type FieldSources, type PointGrid, placeOf, readFields } from './fields';
import * as schemas from './schemas';

/** `firstId` is the id of the first of them. */
export function readEntities(
  instances: readonly unknown[],
  firstId: number,
  sources: FieldSources & { readonly project: schemas.ProjectData },
  grid: PointGrid,
  layer: Place,
): MapObject[] {
  const definitions = new Map(sources.project.defs.entities.map((each) => [each.identifier, each]));
  return instances.map((unchecked, index) => {
    const place = placeOf(layer, 'entity', unchecked);
    const data = place.check(schemas.entity, unchecked);
    // Before 0.8, only the definition had the size and the pivot.
    const definition = definitions.get(data.__identifier);
    const width = data.width ?? definition?.width ?? 0;
    const height = data.height ?? definition?.height ?? 0;
    const [pivotX, pivotY] = data.__pivot ?? [definition?.pivotX ?? 0, definition?.pivotY ?? 0];
    const picture = data.__tile && sources.atlases.pictureOf(data.__tile);
    return {
      id: firstId + index,
      name: data.iid,
      kind: data.__identifier,
      shape: definition?.renderMode === 'Ellipse' ? 'ellipse' : 'rectangle',
      x: data.px[0] - pivotX * width,
      y: data.px[1] - pivotY * height,
      width,
      height,
      rotation: 0,
      visible: true,
      properties: readFields(data.fieldInstances, sources, grid, place),
      tags: data.__tags ?? definition?.tags ?? [],
      ...(picture && { picture }),
    };
  });
}
