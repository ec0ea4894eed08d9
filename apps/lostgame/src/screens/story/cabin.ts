// What the log and the shop share: the cabin, and choices that show themselves as soon as they are highlighted.
import { type ButtonOptions, button, type Child, element, type Label } from '@lostgame/ui';
import type { Story } from '../../platform/language/story-text';
import { heading, page } from '../parts/page';
import type { Menus } from '../shell/menus';

export function cabin(story: Story, title: Label, takings: readonly Child[], ...parts: readonly Child[]): HTMLElement {
  const counters = element('div', 'panel cabin-takings', ...takings);
  const body = element('div', { class: 'cabin-body', lang: () => story.language }, ...parts);
  return page('cabin', 'settings', heading(title), body, counters);
}

export function previewButton({ ui }: Menus, options: ButtonOptions, onHighlight: () => void): HTMLElement {
  const made = button(ui, options);
  made.addEventListener('focus', (): void => {
    onHighlight();
    ui.refresh();
  });
  return made;
}
