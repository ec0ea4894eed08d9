// Reads Tiled's files into the shape of its JSON. Contents decide the format, never the extension.
import type { Files } from '../map-files';
import { MapTexts, parseJson } from '../map-texts';
import { Place, shorten } from '../place';

type Kind = 'map' | 'tileset' | 'template' | 'project';
type Fields = Record<string, unknown>;

/** Projects and old files have no `type`. */
function kindOf(document: Fields): unknown {
  if (typeof document.type === 'string') return document.type;
  if ('layers' in document) return 'map';
  if ('object' in document) return 'template';
  if ('propertyTypes' in document || 'folders' in document) return 'project';
  if ('jsonVersion' in document) return 'LDtk project';
  return 'tilewidth' in document ? 'tileset' : undefined;
}

/** The files of one map. */
export class Documents {
  private readonly texts: MapTexts;

  constructor(files: Files) {
    this.texts = new MapTexts(files);
  }

  /** `referrer` is the place that names the file. */
  async read(file: string, kind: Kind, referrer?: Place): Promise<Fields> {
    const place = new Place(file);
    const text = await this.texts.read(file, kind, referrer);
    // Exported types are a bare list.
    if (kind === 'project' && text[0] === '[') return { propertyTypes: parseJson(text, place) };
    if (!/^[<{]/.test(text)) throw place.error(`not a Tiled ${kind}: it is neither XML nor a JSON object`);
    const document = text[0] === '{' ? parseJson(text, place) : (await import('./from-xml')).fromXml(text, place);
    const found = kindOf(document);
    if (found === kind) return document;
    throw place.error(`not a Tiled ${kind}${found ? `: it holds a "${shorten(`${found}`)}"` : ''}`);
  }
}
