// Folding cards of live fields, for an entity's components or the world's resources.
import { type Field, formatValue, MAX_FIELDS, parseValue, type Scalar } from '../run/fields';
import { hasFocus, make } from './dom';

export interface Card {
  readonly title: string;
  readonly fields: readonly Field[];
}

type Write = (field: Field, value: Scalar) => void;

function fieldRow(title: string, field: Field, write: Write): { element: HTMLElement; refresh(): void } {
  const isSwitch = typeof field.read() === 'boolean';
  const type = isSwitch ? 'checkbox' : 'text';
  const input = make('input', {
    type,
    'aria-label': `${title}.${field.path}`,
    class: typeof field.read(),
    spellcheck: 'false',
  });
  const mark = (valid: boolean): void => input.setAttribute('aria-invalid', String(!valid));
  function refresh(): void {
    if (isSwitch) input.checked = field.read() === true;
    else input.value = formatValue(field.read());
    mark(true);
  }
  function commit(value: Scalar | undefined): void {
    if (value === undefined) {
      mark(false);
      return;
    }
    if (formatValue(value) !== formatValue(field.read()) || input.value !== formatValue(value)) write(field, value);
    refresh();
  }
  input.addEventListener('change', () => commit(isSwitch ? input.checked : parseValue(input.value, field.read())));
  input.addEventListener('focus', () => input.select());
  input.addEventListener('keydown', (event): void => {
    const value = field.read();
    const way = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown');
    if (event.key === 'Escape') refresh();
    else if (event.key === 'Enter' && parseValue(input.value, value) !== undefined) input.blur();
    else if (way !== 0 && typeof value === 'number') {
      event.preventDefault();
      commit(value + way * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1));
    }
  });
  const element = make('label', { class: 'field' }, make('span', { title: field.path }, field.path), input);
  return { element, refresh: () => void (hasFocus(input) || refresh()) };
}

/** Shows cards in `element`. It rebuilds them only when `owner` or their fields change, so typing is not disturbed. */
export function createCards(element: HTMLElement, write: Write): (owner: unknown, cards: readonly Card[]) => void {
  const folded = new Set<string>();
  let shown: { owner: unknown; layout: string } | undefined;
  let rows: { refresh(): void }[] = [];

  function cardElement({ title, fields }: Card): HTMLElement {
    const made = fields.map((field) => fieldRow(title, field, write));
    rows.push(...made);
    const note = fields.length >= MAX_FIELDS ? `first ${MAX_FIELDS}` : fields.length === 0 ? 'no fields' : '';
    const summary = make('summary', {}, title, make('small', {}, note));
    const card = make('details', {}, summary, make('div', { class: 'fields' }, ...made.map((row) => row.element)));
    card.open = !folded.has(title);
    card.addEventListener('toggle', () => (card.open ? folded.delete(title) : folded.add(title)));
    return card;
  }

  return (owner, cards): void => {
    const layout = JSON.stringify(cards.map(({ title, fields }) => [title, fields.map(({ path }) => path)]));
    const typing = element.matches(':has(input[type=text]:focus)');
    if (!shown || shown.owner !== owner || (shown.layout !== layout && !typing)) {
      shown = { owner, layout };
      rows = [];
      element.replaceChildren(...cards.map(cardElement));
    }
    for (const row of rows) row.refresh();
  };
}
