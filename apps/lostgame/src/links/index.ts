// Levels and runs as text that fits in an address's fragment. Nothing here needs a page.
import { isLevelId } from '../campaign/stages';
import type { Link } from './link';
import { LinkError } from './link-error';
import { packLink, unpackLink } from './pack-link';

export { isLink } from './find-code';
export { LINK_LIMITS, LimitError, type LimitName } from './limits';
export type { Link, LinkRun } from './link';
export { LinkError, type LinkFault } from './link-error';
export { checkSharedLevel, plainName } from './shared-level';

function hasUnknownId(link: Link): boolean {
  return 'level' in link && typeof link.level === 'string' && !isLevelId(link.level);
}

/** The code: what follows `#` in the address. Whatever `readLink` would refuse throws a LinkError here. */
export function writeLink(link: Link): string {
  if (hasUnknownId(link)) throw new LinkError('unplayable', 'there is no such level');
  return packLink(link);
}

/** Reads a fragment, an address or a pasted message that holds a code. It throws nothing but a LinkError. */
export function readLink(text: string): Link {
  const link = unpackLink(text);
  if (hasUnknownId(link)) throw new LinkError('newer', 'it names a level that this one lacks');
  return link;
}
