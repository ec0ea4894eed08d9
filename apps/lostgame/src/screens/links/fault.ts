// What is wrong with a link.
import { TICKS_PER_SECOND } from '@lostgame/engine';
import { LINK_LIMITS, LimitError, LinkError } from '../../links';
import type { LinkText } from './text';

/** Gives the LinkError that `work` throws in place of its result. */
export function orFault<Result>(work: () => Result): Result | LinkError {
  try {
    return work();
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/** Names the cause in the player's language, with the limit that was passed, if any. */
export function describeFault({ t, language }: LinkText, error: LinkError): string {
  const cause = t(`fault.${error.reason}`);
  if (!(error instanceof LimitError)) return cause;
  const limit = error.limit === 'ticks' ? LINK_LIMITS.ticks / TICKS_PER_SECOND / 60 : LINK_LIMITS[error.limit];
  return `${cause} ${t('limit.line', { what: t(`limit.${error.limit}`), limit: limit.toLocaleString(language) })}`;
}
