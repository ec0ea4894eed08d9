import { fieldsOf } from '../run/fields';
import { createCards } from './cards';
import { make } from './dom';
import type { Part, Workbench } from './workbench';

export function resourcesTab(bench: Workbench): Part {
  const cards = make('div', { class: 'scroll' });
  const showCards = createCards(cards, (field, value) => bench.act((run) => run.edit(() => field.write(value))));
  return {
    element: make('div', { class: 'tab' }, cards),
    refresh({ world }): void {
      const resources = world.stateResources().sort((a, b) => a.resourceName.localeCompare(b.resourceName));
      showCards(
        world,
        resources.map((key) => ({ title: key.resourceName, fields: fieldsOf(() => world.resource(key)) })),
      );
    },
  };
}
