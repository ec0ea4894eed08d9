import * as v from 'valibot';
import { AssetError } from './asset-error';

/** Messages quote the file, and a quotation can be megabytes long. */
const MAX_QUOTE = 160;

export function shorten(text: string): string {
  return text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text;
}

/** A part of a file, such as one layer, so that errors can say where they are. */
export class Place {
  constructor(
    readonly file: string,
    private readonly part = '',
  ) {}

  /** Names a part by the name or id in its unchecked data. */
  of(noun: string, data: unknown): Place {
    const { name, id } = Object(data) as { name?: unknown; id?: unknown };
    if (typeof name === 'string' && name !== '') return this.within(`${noun} "${shorten(name)}"`);
    return this.within(typeof id === 'number' || typeof id === 'string' ? `${noun} ${shorten(`${id}`)}` : noun);
  }

  within(part: string): Place {
    return new Place(this.file, this.part ? `${this.part}, ${part}` : part);
  }

  error(reason: string, cause?: unknown): AssetError {
    return new AssetError(this.file, this.part ? `${this.part}: ${reason}` : reason, cause ? { cause } : undefined);
  }

  check<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const cause = issue.input === undefined ? 'is missing' : `is wrong: ${shorten(issue.message)}`;
    throw this.error(`${v.getDotPath(issue) ?? 'it'} ${cause}`);
  }
}
