// The editor's words, and those that it finds by a definition's name.
import type { Messages } from '@lostgame/ui';
import en from '../../../../locales/editor/en';
import { TERRAIN_NAMES, type TerrainCharacter } from '../../../editor/palette';
import type { Problem } from '../../../editor/survey';
import { definitionOf, handlesOf, laysTrail } from '../../../editor/things';
import { lazyMessages } from '../../../platform/language/lazy-messages';
import { ENEMIES } from '../../../rules/enemies/list';
import { describeLimit } from '../../links/fault';
import type { LinkText } from '../../links/text';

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

/** The first of these messages that there is, or else nothing. */
function firstOf({ t }: EditorText, ...keys: readonly string[]): string {
  const key = keys.find((one) => one in en);
  return key ? t(key as 'thing.star') : '';
}

export function aboutThing(text: EditorText, kind: string): string {
  const about = firstOf(text, `about.thing.${kind}`);
  return definitionOf(kind)?.isFormation ? `${about} ${text.t('how.shots')}` : about;
}

/** Empty where the label says all, as Width does. */
export function aboutProperty(text: EditorText, kind: string, name: string): string {
  const group = ENEMIES.some((enemy) => enemy.name === kind) ? 'enemy' : kind;
  return firstOf(text, `about.${group}.${name}`, `about.property.${name}`);
}

/** Its name and what it does. */
export function terrainTip(text: EditorText, character: TerrainCharacter): string {
  const about = text.t(`about.terrain.${TERRAIN_NAMES[character]}`);
  return text.t('use.brush', { item: terrainName(text, character), about });
}

/** Its name and what it does. For one that is still to be placed, it adds what a drag does. */
export function thingTip(text: EditorText, kind: string, isPlaced = false): string {
  const [handle] = handlesOf({ kind, at: [0, 0], values: {}, home: 'list' });
  const drag = isPlaced ? undefined : (handle?.role ?? (laysTrail(kind) ? 'trail' : undefined));
  const about = [aboutThing(text, kind), drag && text.t(`how.${drag}`)].join(' ').trim();
  return text.t('use.brush', { item: wordFor(text, 'thing', kind), about });
}

export function describe(text: EditorText, linkText: LinkText, problem: Problem): string {
  const { t } = text;
  if (problem.reason === 'missing') {
    const item = problem.kind === 'edge' ? terrainName(text, '~') : wordFor(text, 'thing', problem.kind);
    return t('problem.missing', { item });
  }
  if (problem.reason === 'limit') return describeLimit(linkText, problem.error);
  if (problem.reason === 'skill') return t('problem.skill', { item: problem.name });
  if (!('thing' in problem)) return t(`problem.${problem.reason}`);
  const { reason, thing } = problem;
  if (reason === 'unfit' && `needs.${thing.kind}` in en) return wordFor(text, 'needs', thing.kind);
  return t(`problem.${reason}`, { item: wordFor(text, 'thing', thing.kind) });
}
