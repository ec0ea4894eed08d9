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
export function describeFault(text: LinkText, error: LinkError): string {
  const cause = text.t(`fault.${error.reason}`);
  return error instanceof LimitError ? `${cause} ${describeLimit(text, error)}` : cause;
}

/** Such as "Stars: at most 50." */
export function describeLimit({ t, language }: LinkText, error: LimitError): string {
  const limit = error.limit === 'ticks' ? LINK_LIMITS.ticks / TICKS_PER_SECOND / 60 : LINK_LIMITS[error.limit];
  return t('limit.line', { what: t(`limit.${error.limit}`), limit: limit.toLocaleString(language) });
}
