import type { Messages } from '@lostgame/ui';
import en from '../../../../locales/shelf/en';
import { lazyMessages } from '../../../platform/language/lazy-messages';

export type ShelfText = Messages<typeof en>;

export const loadShelfText = lazyMessages(
  en,
  import.meta.glob(['../../../../locales/shelf/*.ts', '!**/en.ts'], { import: 'default' }),
);
