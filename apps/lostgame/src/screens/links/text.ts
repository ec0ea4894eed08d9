import type { Messages } from '@lostgame/ui';
import en from '../../../locales/links/en';
import { lazyMessages } from '../../platform/language/lazy-messages';

export type LinkText = Messages<typeof en>;

export const loadLinkText = lazyMessages(
  en,
  import.meta.glob(['../../../locales/links/*.ts', '!**/en.ts'], { import: 'default' }),
);
