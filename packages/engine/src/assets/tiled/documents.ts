// Reads maps, tilesets and templates into the shape of Tiled's JSON. Contents decide the format, never the extension.
import { AssetError } from '../asset-error';
import { decodeText } from '../decode-text';
import { MAX_BYTES, TOO_LARGE } from '../limits';
import type { Files } from './files';
import { Place, shorten } from './place';

type Kind = 'map' | 'tileset' | 'template';
type Fields = Record<string, unknown>;

function parseJson(text: string, place: Place): Fields {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw place.error(`not valid JSON (${(cause as Error).message.replace(/\s+/g, ' ')})`, cause);
  }
}

/** Old files have no `type`. */
function kindOf(document: Fields): unknown {
  if (typeof document.type === 'string') return document.type;
  if ('layers' in document) return 'map';
  if ('object' in document) return 'template';
  return 'tilewidth' in document ? 'tileset' : undefined;
}

/** The files of one map. */
export class Documents {
  private bytes = 0;

  constructor(readonly files: Files) {}

  /** `referrer` is the place that names the file. */
  async read(file: string, kind: Kind, referrer?: Place): Promise<Fields> {
    const place = new Place(file);
    const text = decodeText(await this.contents(file, kind, referrer), file).trimStart();
    if (text === '') throw place.error('the file is empty');
    // Development servers answer with their front page when they have no such file.
    if (/^<(!doctype )?html/i.test(text)) throw place.error(`this is a web page; is the ${kind} missing?`);
    if (!/^[<{]/.test(text)) throw place.error(`not a Tiled ${kind}: it is neither XML nor a JSON object`);
    const document = text[0] === '{' ? parseJson(text, place) : (await import('./from-xml')).fromXml(text, place);
    const found = kindOf(document);
    if (found === kind) return document;
    throw place.error(`not a Tiled ${kind}${found ? `: it holds a "${shorten(`${found}`)}"` : ''}`);
  }

  private async contents(file: string, kind: Kind, referrer: Place | undefined): Promise<Uint8Array | string> {
    let contents: Uint8Array | string;
    try {
      contents = await this.files.read(file);
      this.bytes += contents.length;
    } catch (cause) {
      const reason = cause instanceof AssetError ? cause.reason : cause instanceof Error ? cause.message : `${cause}`;
      throw (
        referrer?.error(`cannot read the ${kind} ${file}: ${reason}`, cause) ?? new Place(file).error(reason, cause)
      );
    }
    if (this.bytes > MAX_BYTES) throw new Place(file).error(`the map's files are ${TOO_LARGE}`);
    return contents;
  }
}
