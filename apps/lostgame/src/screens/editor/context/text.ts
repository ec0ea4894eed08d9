// The editor's words, and those that it finds by a definition's name.
import type { Messages } from '@lostgame/ui';
import en from '../../../../locales/editor/en';
import { TERRAIN_NAMES, type TerrainCharacter } from '../../../editor/palette';
import type { Problem } from '../../../editor/survey';
import { lazyMessages } from '../../../platform/language/lazy-messages';

export type EditorText = Messages<typeof en>;

export const loadEditorText = lazyMessages(
  en,
  import.meta.glob(['../../../../locales/editor/*.ts', '!**/en.ts'], { import: 'default' }),
);

/** A test holds that every definition has its words. What a file names and the game lacks is shown as it is. */
export function wordFor(
  { t }: EditorText,
  group: 'thing' | 'property' | 'choice' | 'skill' | 'needs',
  name: string,
): string {
  const key = `${group}.${name}`;
  return key in en ? t(key as 'thing.star') : name;
}

export function terrainName({ t }: EditorText, character: TerrainCharacter): string {
  return t(`terrain.${TERRAIN_NAMES[character]}`);
}

export function describe(text: EditorText, problem: Problem): string {
  const { t } = text;
  if (problem.reason === 'missing') {
    const item = problem.kind === 'edge' ? terrainName(text, '~') : wordFor(text, 'thing', problem.kind);
    return t('problem.missing', { item });
  }
  if (!('thing' in problem)) return t(`problem.${problem.reason}`);
  const { reason, thing } = problem;
  if (reason === 'unfit' && `needs.${thing.kind}` in en) return wordFor(text, 'needs', thing.kind);
  return t(`problem.${reason}`, { item: wordFor(text, 'thing', thing.kind) });
}
