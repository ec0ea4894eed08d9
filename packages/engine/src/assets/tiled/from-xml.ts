// Puts Tiled's XML into the shape of its JSON, so that one reader serves both. Numbers stay text until checked.
import type { Place } from '../place';
import { parseXml, type XmlElement } from './xml-tree';

type Fields = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

function all(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

function one(parent: XmlElement, name: string): XmlElement | undefined {
  return parent.children.find((child) => child.name === name);
}

function property(element: XmlElement): Fields {
  const { attributes } = element;
  if (attributes.type === 'class') return { ...attributes, members: properties(element) };
  if (attributes.type === 'list') return { ...attributes, value: all(element, 'item').map(property) };
  return { value: element.text, ...attributes };
}

function properties(owner: XmlElement): Fields[] {
  return all(owner, 'properties').flatMap((list) => all(list, 'property').map(property));
}

function fields(element: XmlElement): Fields {
  return { ...element.attributes, properties: properties(element) };
}

function image(owner: XmlElement): Fields {
  const element = one(owner, 'image');
  if (!element) return {};
  const { source, format = 'png', width, height, trans } = element.attributes;
  const embedded = one(element, 'data')?.text.replace(/\s/g, '');
  const address = source || (embedded && `data:image/${format};base64,${embedded}`);
  return { image: address, imagewidth: width, imageheight: height, transparentcolor: trans };
}

function points(element: XmlElement | undefined): Fields[] | undefined {
  if (!element) return undefined;
  return (element.attributes.points?.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}

function object(element: XmlElement): Fields {
  const result = fields(element);
  for (const child of element.children) {
    const { name } = child;
    if (name === 'ellipse' || name === 'capsule' || name === 'point') result[name] = true;
    if (name === 'polygon' || name === 'polyline') result[name] = points(child);
    if (name === 'text') result.text = { ...child.attributes, text: child.text };
  }
  return result;
}

function cells({ gids, text }: XmlElement): number[] | string {
  return gids ?? text;
}

function tileData(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cells(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cells(data) }) };
}

function layer(element: XmlElement): Fields {
  return {
    ...fields(element),
    ...image(element),
    ...tileData(one(element, 'data')),
    type: LAYER_TYPES.get(element.name),
    objects: all(element, 'object').map(object),
    layers: layers(element),
  };
}

function layers(parent: XmlElement): Fields[] {
  return parent.children.filter(({ name }) => LAYER_TYPES.has(name)).map(layer);
}

function tile(element: XmlElement): Fields {
  const shapes = one(element, 'objectgroup');
  const animation = all(one(element, 'animation'), 'frame').map(({ attributes }) => attributes);
  return { ...fields(element), ...image(element), objectgroup: shapes && layer(shapes), animation };
}

function tileset(element: XmlElement): Fields {
  const tileoffset = one(element, 'tileoffset')?.attributes;
  return { ...fields(element), ...image(element), tileoffset, tiles: all(element, 'tile').map(tile) };
}

/** The classes of objects, as Tiled kept them before 1.9. */
function objectType(element: XmlElement): Fields {
  const members = all(element, 'property').map(({ attributes }) => ({ ...attributes, value: attributes.default }));
  return { ...element.attributes, members };
}

export function fromXml(text: string, place: Place): Fields {
  const root = parseXml(text, place);
  const type = root.name;
  const tilesets = all(root, 'tileset').map(tileset);
  if (type === 'tileset') return { ...tileset(root), type };
  if (type === 'objecttypes') return { propertyTypes: all(root, 'objecttype').map(objectType) };
  if (type === 'template') return { type, tileset: tilesets[0], object: all(root, 'object').map(object)[0] };
  return { ...fields(root), type, tilesets, layers: layers(root) };
}
