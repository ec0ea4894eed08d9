// Link format 1, which docs/links.md describes. It knows nothing of the campaign, so it takes any id.
import { utf8fromString, utf8toString } from '@exodus/bytes/utf8.js';
import * as v from 'valibot';
import { readParts, writeParts } from './envelope';
import type { Link } from './link';
import { LinkError } from './link-error';
import { packInputs, unpackInputs } from './pack-inputs';
import { packedLevel, packLevel, unpackLevel } from './pack-level';

const NOTHING = new Uint8Array();

/** `Date` rolls the 30th of February over into March, so the date must come back as it went in. */
const date = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => new Date(text).toJSON()?.startsWith(text)),
);
const setUpSchema = v.object({
  seed: v.pipe(v.number(), v.safeInteger()),
  invincible: v.boolean(),
  longAim: v.boolean(),
});
const runKeys = { setUp: v.optional(setUpSchema), slowed: v.optional(v.literal(true)) };
const header = v.union([
  v.strictObject({ level: packedLevel, ...runKeys }),
  v.strictObject({ shipped: v.string(), ...runKeys }),
  v.strictObject({ daily: date, ...runKeys }),
]);

function subjectOf(link: Link): [subject: object, terrain: Uint8Array, places: Uint8Array] {
  if ('daily' in link) return [{ daily: link.daily }, NOTHING, NOTHING];
  if (typeof link.level === 'string') return [{ shipped: link.level }, NOTHING, NOTHING];
  const [level, terrain, places] = packLevel(link.level);
  return [{ level }, terrain, places];
}

export function packLink(link: Link): string {
  const [subject, terrain, places] = subjectOf(link);
  const checked = v.safeParse(header, { ...subject, setUp: link.run?.setUp, slowed: link.run?.slowed || undefined });
  if (!checked.success) throw new LinkError('unplayable', 'its date, settings or set-up are not valid');
  const head = utf8fromString(JSON.stringify(checked.output));
  return writeParts([head, terrain, places, ...packInputs(link.run?.inputs ?? [])]);
}

function decode(text: string): Link {
  const [head, terrain, places, stretches, motion] = readParts(text, 5);
  const parsed = v.parse(header, JSON.parse(utf8toString(head)), { abortEarly: true });
  const { setUp, slowed } = parsed;
  const run = setUp && { run: { setUp, inputs: unpackInputs(stretches, motion), ...(slowed && { slowed }) } };
  if ('daily' in parsed) return { daily: parsed.daily, ...run };
  return { level: 'shipped' in parsed ? parsed.shipped : unpackLevel(parsed.level, terrain, places), ...run };
}

export function unpackLink(text: string): Link {
  try {
    return decode(text);
  } catch (error) {
    // The checksum held, but what it covers is not base 64, UTF-8 or a header.
    throw error instanceof LinkError ? error : new LinkError('altered');
  }
}
