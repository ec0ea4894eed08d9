import { type AnyComponent, NO_ENTITY, Position, rowOf, type World } from '../../core';
import { componentsInOrder, type Listing, listEntities, listingOf } from '../run/entity-names';
import { fieldsOf } from '../run/fields';
import { createCards } from './cards';
import { button, make, setText } from './dom';
import type { Part, Workbench } from './workbench';

const MAX_LISTED = 200;

export function entitiesTab(bench: Workbench): Part {
  const filter = make('input', {
    type: 'search',
    placeholder: 'Filter, or click in the game',
    'aria-label': 'Filter entities',
  });
  const count = make('small');
  const list = make('div', { class: 'list', role: 'group', 'aria-label': 'Entities' });
  const title = make('strong');
  const despawn = button('Despawn', () => bench.act((run) => run.edit(() => run.world.despawn(bench.selected))));
  const heading = make('div', { class: 'heading' }, title, despawn);
  const cards = make('div', { class: 'scroll' });
  const showCards = createCards(cards, (field, value) => bench.act((run) => run.edit(() => field.write(value))));
  let rows = new Map<string, HTMLElement>();
  let revealed = NO_ENTITY;
  filter.addEventListener('input', () => bench.act(() => {}));

  function rowElement({ entity, name, rest }: Listing): HTMLElement {
    const row = button('', () =>
      bench.act((run): void => {
        bench.selected = entity;
        run.redraw();
      }),
    );
    row.append(make('i', {}, `${rowOf(entity)}`), ' ', make('b', {}, name), ' ', make('small', {}, rest));
    return row;
  }

  function refreshList(world: World): void {
    const total = world.entities().length;
    const next = new Map<string, HTMLElement>();
    for (const listing of listEntities(world, filter.value, MAX_LISTED)) {
      const key = `${listing.entity} ${listing.name} ${listing.rest}`;
      const row = rows.get(key) ?? rowElement(listing);
      row.setAttribute('aria-pressed', String(listing.entity === bench.selected));
      next.set(key, row);
    }
    // Rows that stay are not made anew, so a click on one is not lost.
    for (const [key, row] of rows) if (!next.has(key)) row.remove();
    [...next.values()].forEach((row, index) => {
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
    rows = next;
    setText(count, next.size < total ? `${next.size} of ${total}` : `${total}`);
    if (revealed !== bench.selected) list.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
    revealed = bench.selected;
  }

  return {
    element: make('div', { class: 'tab' }, make('div', { class: 'heading' }, filter, count), list, heading, cards),
    refresh({ world }): void {
      refreshList(world);
      const entity = bench.selected;
      const alive = world.isAlive(entity);
      const absent = entity === NO_ENTITY ? 'Nothing is selected' : `Entity ${rowOf(entity)} is gone`;
      setText(title, alive ? `${listingOf(world, entity).name} #${rowOf(entity)}` : absent);
      despawn.hidden = !alive;
      const components = alive ? componentsInOrder(world, entity) : [];
      components.sort((a, b) => Number(b === Position) - Number(a === Position));
      const valuesOf = (component: AnyComponent) => (): object =>
        world.has(entity, component) ? world.get(entity, component as never) : { ...component.defaults };
      showCards(
        entity,
        components.map((component) => ({
          title: component.componentName,
          fields: fieldsOf(valuesOf(component), Object.keys(component.defaults)),
        })),
      );
    },
  };
}
