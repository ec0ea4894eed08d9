// How the shelf lists a level of the player's own, and a chamber of the game's.
import { button, element } from '@lostgame/ui';
import { levelName } from '../../../campaign/names';
import type { Draft } from '../../../campaign/save';
import { LEVELS, type LevelId } from '../../../campaign/stages';
import type { LevelFile } from '../../../rules/level/schema';
import { artAddress } from '../../parts/art';
import { levelPlan } from '../../parts/level-plan';
import type { Menus } from '../../shell/menus';
import type { ShelfText } from './text';

/** A stored level, read for the list. */
export interface Entry {
  readonly draft: Draft;
  readonly level: LevelFile | undefined;
  readonly name: string;
}

export type EntryActions = Readonly<Record<'open' | 'copy' | 'export' | 'delete', (entry: Entry) => void>>;

export function entryRow({ ui }: Menus, text: ShelfText, entry: Entry, isOpen: boolean, actions: EntryActions): Node {
  const { draft, level, name } = entry;
  const date = new Intl.DateTimeFormat(text.language, { dateStyle: 'short', timeStyle: 'short', hourCycle: 'h23' });
  const state = level ? draft.run !== undefined && text.t('won') : text.t('unreadable');
  const caption = element(
    'span',
    'shelf-caption',
    element('bdi', 'shelf-name', name),
    element('span', 'detail', [date.format(draft.changedAt), state].filter(Boolean).join(' · ')),
  );
  const action = (what: 'copy' | 'export' | 'delete'): HTMLElement =>
    button(ui, {
      label: text.t(what),
      name: `${text.t(what)}: ${name}`,
      onPress: () => actions[what](entry),
    });
  const card = button(ui, {
    label: [level && levelPlan(level), caption],
    className: 'shelf-card',
    isDefault: isOpen,
    onPress: () => actions.open(entry),
  });
  if (isOpen) card.setAttribute('aria-current', 'true');
  return element('div', 'shelf-row', card, action('copy'), action('export'), action('delete'));
}

export function chamberCard(menus: Menus, id: LevelId, onPress: () => void): HTMLElement {
  const picture = element('img', { loading: 'lazy', src: artAddress(`preview-${id}`), alt: '', draggable: 'false' });
  const path = element('span', 'detail', menus.t(`path.${LEVELS[id].path}`));
  const caption = element('span', 'shelf-caption', element('span', 'shelf-name', levelName(menus, id)), path);
  return button(menus.ui, { label: [picture, caption], className: 'shelf-card', onPress });
}
