/** `unplayable` is a link that arrived whole, but whose level or run is not a valid one. */
export type LinkFault = 'not-a-link' | 'cut-short' | 'altered' | 'newer' | 'too-large' | 'unplayable';

const CAUSES: Readonly<Record<LinkFault, string>> = {
  'not-a-link': 'this is not a link to Lost Stars',
  'cut-short': 'the link is cut short',
  altered: 'the link has been altered',
  newer: 'the link was made by a newer release',
  'too-large': 'it is too large for a link',
  unplayable: 'it cannot be played',
};

/** A detail may quote a stranger's text, of any length. */
const MAX_DETAIL = 300;

/** Why a link cannot be read or written. The message is in English; screens translate `reason`. */
export class LinkError extends Error {
  override readonly name = 'LinkError';

  constructor(
    readonly reason: LinkFault,
    detail?: string,
  ) {
    super(`${CAUSES[reason]}${detail ? `: ${detail.slice(0, MAX_DETAIL).replace(/\.$/, '')}` : ''}.`);
  }
}
