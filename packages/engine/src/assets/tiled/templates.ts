// Objects as their files give them, laid over their templates.

import { MAX_NESTING, TOO_DEEP } from '../limits';
import { Place } from '../place';
import { PLAIN_TEXT } from '../text-layout';
import type { MapObject, MapTextStyle, Properties } from '../tile-map';
import type { Documents } from './documents';
import { overlay, readProperties, type Sources } from './properties';
import * as schemas from './schemas';

/** An object before it takes its size, kind and properties from its tile. */
export interface Draft {
  readonly object: MapObject;
  /** Set when `object.cell` counts in a template's tileset, and not in the map's. */
  readonly tileset?: { readonly data: unknown; readonly place: Place };
}

const NO_PROPERTIES: Properties = {};
const BLANK: Draft = {
  object: {
    ...{ id: 0, name: '', kind: '', shape: 'rectangle', x: 0, y: 0, width: 0, height: 0 },
    ...{ rotation: 0, visible: true, properties: NO_PROPERTIES },
  },
};

function styleOf({ text, fontfamily, pixelsize, color, halign, valign, ...flags }: schemas.TextData): MapTextStyle {
  return {
    ...flags,
    // Qt's name for the default font.
    family: /^(sans serif)?$/i.test(fontfamily) ? PLAIN_TEXT.family : fontfamily,
    size: pixelsize > 0 ? pixelsize : PLAIN_TEXT.size,
    colour: color?.rgb ?? 0,
    alpha: color?.alpha ?? 1,
    align: halign,
    verticalAlign: valign,
  };
}

function outlineOf(
  data: schemas.ObjectData,
): Pick<MapObject, 'shape' | 'cell' | 'points' | 'text' | 'textStyle'> | undefined {
  if (data.gid) return { shape: 'tile', cell: data.gid };
  if (data.polygon) return { shape: 'polygon', points: data.polygon };
  if (data.polyline) return { shape: 'polyline', points: data.polyline };
  if (data.text) return { shape: 'text', text: data.text.text, textStyle: styleOf(data.text) };
  const shape = (['ellipse', 'capsule', 'point'] as const).find((name) => data[name]);
  return shape && { shape };
}

export class Templates {
  private readonly known = new Map<string, Draft>();

  constructor(
    private readonly documents: Documents,
    private readonly files: Sources,
  ) {}

  /** `chain` lists the templates that led here. */
  async draft(unchecked: unknown, place: Place, chain: readonly string[] = []): Promise<Draft> {
    const { files } = this;
    const data = place.check(schemas.object, unchecked);
    const base = data.template ? await this.load(files.resolve(place.file, data.template), place, chain) : BLANK;
    const { shape, cell, points, text, textStyle, ...under } = base.object;
    const opacity = data.opacity ?? under.opacity;
    const object: MapObject = {
      id: data.id ?? 0,
      name: data.name ?? under.name,
      kind: data.type || data.class || under.kind,
      x: data.x ?? 0,
      y: data.y ?? 0,
      width: data.width ?? under.width,
      height: data.height ?? under.height,
      rotation: data.rotation ?? under.rotation,
      visible: data.visible ?? under.visible,
      properties: overlay(under.properties, readProperties(data, files, place)),
      ...(opacity !== undefined && { opacity }),
      ...(outlineOf(data) ?? {
        shape,
        ...(cell && { cell }),
        ...(points && { points }),
        ...(textStyle && { text, textStyle }),
      }),
    };
    return { object, tileset: data.gid ? undefined : base.tileset };
  }

  private async load(file: string, referrer: Place, chain: readonly string[]): Promise<Draft> {
    const known = this.known.get(file);
    if (known) return known;
    const place = new Place(file);
    if (chain.includes(file)) throw place.error(`templates form a cycle: ${[...chain, file].join(' → ')}`);
    if (chain.length >= MAX_NESTING) throw place.error(`templates are ${TOO_DEEP}`);
    const data = place.check(schemas.template, await this.documents.read(file, 'template', referrer));
    const { object, tileset } = await this.draft(data.object, place.within('object'), [...chain, file]);
    const hasOwnTile = object.cell !== undefined && !tileset;
    if (hasOwnTile && !data.tileset) throw place.error('its object is a tile, but it names no tileset');
    const draft = { object, tileset: hasOwnTile ? { data: data.tileset, place } : tileset };
    this.known.set(file, draft);
    return draft;
  }
}
