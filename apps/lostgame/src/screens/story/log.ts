// The crew's log, whose pages relics open, and the scenes told so far.
import { button, element, live } from '@lostgame/ui';
import { canReread, PAGE_RELICS, relicsFound, SCENE_IDS, type SceneId } from '../../campaign/story';
import type { Story } from '../../platform/language/story-text';
import { art } from '../parts/art';
import { counter } from '../parts/results';
import type { Menus } from '../shell/menus';
import { cabin, previewButton } from './cabin';

const AUTHORS = [
  'captain',
  'cook',
  'navigator',
  'captain',
  'navigator',
  'cook',
  'captain',
  'navigator',
  'cook',
] as const;

function crewLog(menus: Menus, story: Story, hasFocus: boolean): HTMLElement {
  const lacking = (page: number): number => Math.max(0, PAGE_RELICS[page] - relicsFound(menus.save.progress));
  let open = 0;
  const numbers = PAGE_RELICS.map((_, page) => {
    const show = (): void => {
      open = page;
    };
    const name = (): string => `${story.text.log.page} ${page + 1}`;
    const label = lacking(page) > 0 ? art('icon-relic-empty') : String(page + 1);
    const number = previewButton(menus, { label, name, onPress: show }, show);
    number.toggleAttribute('data-first', hasFocus && page === open);
    live(number, () => number.setAttribute('aria-current', String(page === open)));
    return number;
  });
  const author = (): string => story.text.authors[AUTHORS[open]];
  const sheet = element(
    'div',
    { class: 'log-page', 'aria-live': 'polite', 'data-lost': () => lacking(open) > 0 },
    element('p', {}, () => (lacking(open) > 0 ? `${story.text.log.shut} ${lacking(open)}` : story.text.pages[open])),
    element('p', { class: 'log-author', hidden: () => lacking(open) > 0 }, author),
  );
  return element(
    'section',
    'panel log-crew',
    element('h2', {}, () => story.text.log.crew),
    element('div', 'log-numbers', ...numbers),
    sheet,
  );
}

function sceneList({ ui, flow, save, audio }: Menus, story: Story, focus?: SceneId): HTMLElement {
  const choices = SCENE_IDS.map((scene) => {
    const isOpen = canReread(save.progress, scene);
    const choice = button(ui, {
      label: isOpen ? () => story.text.titles[scene] : art('ui-lock', () => story.text.log.unseen),
      onPress(): void {
        if (isOpen) void flow.go({ screen: 'story', scenes: [scene], next: { screen: 'log', scene } });
        else audio.play('ui-denied');
      },
    });
    choice.toggleAttribute('data-first', scene === focus);
    return choice;
  });
  return element(
    'section',
    'panel log-scenes',
    element('h2', {}, () => story.text.log.story),
    ...choices,
  );
}

/** `focus` is the scene that has just been read again. */
export function log(menus: Menus, story: Story, focus?: SceneId): HTMLElement {
  const { save, t } = menus;
  const relic = art('icon-relic', () => t('result.relics'));
  const found = counter(relic, () => String(relicsFound(save.progress)));
  return cabin(story, () => t('button.log'), [found], crewLog(menus, story, !focus), sceneList(menus, story, focus));
}
