// What is selected: a thing with a field for each property of its definition, or an area.
import { type Child, element, live } from '@lostgame/ui';
import type { PlanThing } from '../../../editor/plan';
import { fieldsOf, isIdle, valuesOf, withThing, withValues } from '../../../editor/things';
import type { Property } from '../../../rules/level/properties';
import { isHintTopic } from '../../../rules/things/hint-topics';
import { iconOf } from '../context/art';
import type { Editor } from '../context/editor';
import { aboutProperty, aboutThing, wordFor } from '../context/text';
import { glyph } from './glyphs';
import { picture } from './pictures';
import { choiceField, numberField, swapping, tile } from './widgets';

/** Cells. The map moves things by whole ones. */
const PLACE_STEP = 0.25;

function thingFields(editor: Editor, index: number, first: PlanThing): Child[] {
  const { bench, text, menus } = editor;
  // A field that loses the focus as it is taken away must not change whatever has this index by then.
  const isShown = (): boolean => bench.selected?.index === index && bench.selected.thing.kind === first.kind;
  const thing = (): PlanThing => (isShown() ? bench.plan.things[index] : first);
  const change = (to: PlanThing): void => {
    if (isShown()) bench.apply({ ...bench.edit, plan: withThing(bench.plan, index, to) });
  };

  function control(name: string, property: Property): HTMLElement {
    const label = (): string => wordFor(text, 'property', name);
    const set = (value: string | number): void => change(withValues(thing(), { [name]: value }));
    if (!('choices' in property))
      return numberField(editor, { label, set, get: () => Number(valuesOf(thing())[name]) }, () => property);
    const nameOf = (choice: string): string =>
      name === 'topic' && isHintTopic(choice) ? menus.t(`hint.${choice}`) : wordFor(text, 'choice', choice);
    return choiceField(editor, { label, set, get: () => String(valuesOf(thing())[name]) }, property.choices, nameOf);
  }

  /** It is hidden, not removed, while it does nothing, so that the field in use keeps the focus. */
  function propertyField([name, property]: [string, Property]): HTMLElement {
    const field = control(name, property);
    const about = (): string => aboutProperty(text, first.kind, name);
    if (about()) field.append(element('p', 'detail', about));
    live(field, () => Object.assign(field, { hidden: isIdle(thing(), name) }));
    return field;
  }

  /** For a property that a file names and the kind lacks, which stops play. */
  function remover(name: string): HTMLElement {
    function onPress(): void {
      const { [name]: _, ...values } = thing().values;
      change({ ...thing(), values });
    }
    const options = {
      name: () => `${text.t('delete')}: ${name}`,
      isDisabled: () => !(name in thing().values),
      onPress,
    };
    return element('div', 'editor-field', element('span', {}, name), tile(editor, options, glyph('delete')));
  }

  const placeFields = (['column', 'row'] as const).map((name, axis) =>
    numberField(
      editor,
      {
        label: () => text.t(`property.${name}`),
        get: () => thing().at[axis],
        set: (to) =>
          to !== thing().at[axis] && change({ ...thing(), at: axis === 0 ? [to, thing().at[1]] : [thing().at[0], to] }),
      },
      () => ({ min: 0, max: [bench.plan.rows[0], bench.plan.rows][axis].length - 1, whole: false, step: PLACE_STEP }),
    ),
  );
  const fields = fieldsOf(first.kind);
  const unknown = Object.keys(first.values).filter((name) => !fields.some(([known]) => known === name));
  return [...unknown.map(remover), ...fields.map(propertyField), ...placeFields];
}

function contents(editor: Editor): Child[] {
  const { bench, text } = editor;
  const { selection, selected } = bench;
  if (!selection) return [element('p', 'detail', () => text.t('selection.none'))];
  const size = (): string => [bench.selection?.area?.width, bench.selection?.area?.height].join(' × ');
  const title = selected
    ? [picture(editor, (art) => [iconOf(art, selected.thing.kind)]), () => wordFor(text, 'thing', selected.thing.kind)]
    : [selection.area ? size : () => text.t('panel.selection')];
  return [
    element('h2', {}, ...title),
    selected && element('p', 'detail editor-about', () => aboutThing(text, selected.thing.kind)),
    element(
      'div',
      'editor-row',
      tile(editor, { name: () => text.t('copy'), key: 'Ctrl+C', onPress: () => bench.copy() }, glyph('copy')),
      tile(editor, { name: () => text.t('delete'), key: 'Delete', onPress: () => bench.delete() }, glyph('delete')),
    ),
    ...(selected ? thingFields(editor, selected.index, selected.thing) : []),
  ];
}

export function selectionPanel(editor: Editor): HTMLElement[] {
  const { bench } = editor;
  const key = (): string =>
    [!bench.selection, !bench.selection?.area, bench.selected?.index, bench.selected?.thing.kind].join();
  return [swapping('editor-fields', key, () => contents(editor))];
}
