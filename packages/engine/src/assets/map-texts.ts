// Reads the text files of one map, project or atlas, within the limit on their size together.
import { AssetError } from './asset-error';
import { decodeText } from './decode-text';
import { MAX_BYTES, TOO_LARGE } from './limits';
import type { Files } from './map-files';
import { Place } from './place';

export function parseJson(text: string, place: Place): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw place.error(`not valid JSON (${(cause as Error).message.replace(/\s+/g, ' ')})`, cause);
  }
}

export class MapTexts {
  private bytes = 0;

  constructor(private readonly files: Files) {}

  /** `noun` is what errors call the file, and `referrer` the place that names it. */
  async read(file: string, noun: string, referrer?: Place): Promise<string> {
    const place = new Place(file);
    let contents: Uint8Array | string;
    try {
      contents = await this.files.read(file);
      this.bytes += contents.length;
    } catch (cause) {
      const reason = cause instanceof AssetError ? cause.reason : cause instanceof Error ? cause.message : `${cause}`;
      throw referrer?.error(`cannot read the ${noun} ${file}: ${reason}`, cause) ?? place.error(reason, cause);
    }
    if (this.bytes > MAX_BYTES) throw place.error(`the map's files are ${TOO_LARGE}`);
    const text = decodeText(contents, file).trimStart();
    if (text === '') throw place.error('the file is empty');
    // Development servers answer with their front page when they have no such file.
    if (/^<(!doctype )?html/i.test(text)) throw place.error(`this is a web page; is the ${noun} missing?`);
    return text;
  }
}
