import { type AnyComponent, type Entity, NO_ENTITY, Position, rowOf, type World } from '../../core';
import { RigidBody } from '../../physics/components';
import { fieldsOf } from '../fields';
import { createCards } from './cards';
import { button, make, setText } from './dom';
import type { Part, Workbench } from './workbench';

const MOST_LISTED = 200;

/** The rarest comes first, as it says most about what the entity is. */
function componentsByRarity(world: World, entity: Entity): AnyComponent[] {
  return world.componentsOf(entity).sort((a, b) => world.rows(a).length - world.rows(b).length);
}

/** Its name, and the rest of its components. */
function describe(world: World, entity: Entity): [string, string] {
  const components = componentsByRarity(world, entity);
  const [name = 'Empty', ...rest] = components.map(({ componentName }) => componentName);
  const kinded = components.find(({ defaults }) => typeof Reflect.get(defaults, 'kind') === 'string');
  const kind = kinded ? ` ${Reflect.get(world.get(entity, kinded as never), 'kind')}` : '';
  return [name + kind, rest.join(' ')];
}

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
  const showCards = createCards(cards, (field, value) =>
    bench.act((session) =>
      session.edit((): void => {
        const { world } = session;
        // A sleeper would hang wherever it was put.
        if (world.has(bench.selected, RigidBody))
          Object.assign(world.get(bench.selected, RigidBody), { asleep: false, restTicks: 0 });
        field.write(value);
      }),
    ),
  );
  let rows = new Map<string, HTMLElement>();
  let revealed = NO_ENTITY;
  filter.addEventListener('input', () => bench.act(() => {}));

  function rowElement(entity: Entity, [name, rest]: [string, string]): HTMLElement {
    const row = button('', () =>
      bench.act((session): void => {
        bench.selected = entity;
        session.redraw();
      }),
    );
    row.append(make('i', {}, `${rowOf(entity)}`), ' ', make('b', {}, name), ' ', make('small', {}, rest));
    return row;
  }

  function refreshList(world: World): void {
    const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
    const all = world.entities();
    const next = new Map<string, HTMLElement>();
    for (const entity of all) {
      if (next.size >= MOST_LISTED) break;
      const label = describe(world, entity);
      const text = `${rowOf(entity)} ${label.join(' ')}`.toLowerCase();
      if (!words.every((word) => text.includes(word))) continue;
      const row = rows.get(`${entity} ${text}`) ?? rowElement(entity, label);
      row.setAttribute('aria-pressed', String(entity === bench.selected));
      // Rows that stay are not moved, so a click on one is not lost.
      next.set(`${entity} ${text}`, row);
    }
    for (const [key, row] of rows) if (!next.has(key)) row.remove();
    [...next.values()].forEach((row, index) => {
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
    rows = next;
    setText(count, next.size < all.length ? `${next.size} of ${all.length}` : `${all.length}`);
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
      setText(title, alive ? `${describe(world, entity)[0]} #${rowOf(entity)}` : absent);
      despawn.hidden = !alive;
      const components = alive ? world.componentsOf(entity) : [];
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
