// The settings of the level as a whole.
import { element, live } from '@lostgame/ui';
import type { Plan } from '../../../editor/plan';
import { withSize } from '../../../editor/resize';
import { withDifficulty, withSetting } from '../../../editor/settings';
import type { Problem } from '../../../editor/survey';
import { LINK_LIMITS, plainName } from '../../../links';
import { COUNT_RULES, DIFFICULTIES, LEVEL_KINDS, type Level, THEMES, themeNumber } from '../../../rules/level/level';
import { LEVEL_LIMITS, type LevelFile } from '../../../rules/level/schema';
import { SKILLS } from '../../../rules/skills/list';
import type { Editor } from '../context/editor';
import { wordFor } from '../context/text';
import { glyph } from './glyphs';
import { picture } from './pictures';
import { choiceField, numberField, textField, tile } from './widgets';

const SIZES = { small: [40, 23], large: [60, 34] } as const;
const MIN_SIDE = 8;
const MOVE_ICONS = { dash: 'touch/dash', 'wall-jump': 'touch/jump' } as const;

function wholeFrom(min: number, max: number): { min: number; max: number; whole: true; step: 1 } {
  return { min, max, whole: true, step: 1 };
}

function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function levelPanel(editor: Editor): HTMLElement[] {
  const { bench, text, menus } = editor;
  const { t } = text;
  const level = (): Level => bench.survey().level;
  const change = (plan: Plan, group?: unknown): void => bench.apply({ plan }, group);
  const [width, height] = [() => bench.plan.rows[0].length, () => bench.plan.rows.length];
  const resize = (across: number, down: number): void => change(withSize(bench.plan, across, down));
  const longest = (limit: number, other: number): number => Math.min(limit, Math.floor(LINK_LIMITS.cells / other));
  const has = (reason: Problem['reason']): boolean => bench.survey().problems.some((one) => one.reason === reason);

  function setting<Key extends 'kind' | 'theme' | 'seed' | 'rule' | 'par'>(
    key: Key,
    label: () => string,
  ): { label: () => string; get(): Level[Key]; set(value: LevelFile[Key]): void } {
    return { label, get: () => level()[key], set: (value) => change(withSetting(bench.plan, key, value)) };
  }

  function explained(key: 'par' | 'path' | 'rule' | 'kind' | 'pass' | 'scenery', field: HTMLElement): HTMLElement {
    field.append(element('p', 'detail', () => t(`about.level.${key}`)));
    return field;
  }

  function ability(
    name: string,
    icon: string,
    isOn: () => boolean,
    changed: () => Plan,
    isWanted?: () => boolean,
  ): HTMLElement {
    const options = { name: () => wordFor(text, 'skill', name), isOn, isWanted, onPress: () => change(changed()) };
    return tile(
      editor,
      options,
      picture(editor, ({ art }) => [art.hud.frame(icon)]),
    );
  }

  const known: readonly string[] = SKILLS.map(({ name }) => name);
  // A skill that a file names and the game lacks gets a cross for its tile, so that it can be turned off.
  const skills = [...new Set([...known, ...bench.plan.file.skills])].map((name) =>
    ability(
      name,
      known.includes(name) ? `skill/${name}` : 'pip/lost',
      () => bench.plan.file.skills.includes(name),
      () => withSetting(bench.plan, 'skills', toggled(bench.plan.file.skills, name)),
      () => !known.includes(name) && bench.plan.file.skills.includes(name),
    ),
  );
  const moves = (['dash', 'wall-jump'] as const).map((name) =>
    ability(
      name,
      MOVE_ICONS[name],
      () => bench.plan.file.moves.includes(name),
      () => withSetting(bench.plan, 'moves', toggled(bench.plan.file.moves, name)),
    ),
  );
  const sizes = (['small', 'large'] as const).map((size) => {
    const [across, down] = SIZES[size];
    const name = (): string => t(`level.${size}`);
    const isOn = (): boolean => width() === across && height() === down;
    return tile(editor, { name, isOn, onPress: () => resize(across, down) }, name);
  });
  const name = {
    label: () => t('level.name'),
    get: () => bench.plan.file.name ?? '',
    set: (typed: string) => change(withSetting(bench.plan, 'name', plainName(typed)), name),
  };
  const pass = {
    label: () => t('level.pass'),
    get: () => level().pass,
    // All of them is the default, which then follows as formations are added.
    set: (count: number) => change(withSetting(bench.plan, 'pass', count === level().total ? undefined : count)),
  };
  const path = {
    label: () => t('level.path'),
    get: () => level().difficulty,
    set: (to: Level['difficulty']) => change(withDifficulty(bench.plan, to)),
  };
  const passField = explained(
    'pass',
    numberField(editor, pass, () => wholeFrom(1, Math.max(1, level().total))),
  );
  live(passField, () => passField.toggleAttribute('data-wanted', has('pass')));
  // A landmark cannot be edited here, but one that lies outside the map stops play, so it can be removed.
  const removal = {
    name: () => `${t('delete')}: ${t('level.landmark')}`,
    isWanted: () => has('landmark'),
    onPress: () => change(withSetting(bench.plan, 'landmark', undefined)),
  };
  const landmark = element(
    'div',
    { class: 'editor-field', hidden: () => !has('landmark') },
    element('span', {}, () => t('level.landmark')),
    tile(editor, removal, glyph('delete')),
  );

  return [
    element(
      'div',
      'editor-fields',
      landmark,
      textField(name, LEVEL_LIMITS.nameLength, () => t('untitled')),
      choiceField(
        editor,
        setting('theme', () => t('level.look')),
        THEMES,
        (theme) => menus.t(`stage.${themeNumber(theme)}`),
      ),
      explained(
        'par',
        numberField(
          editor,
          setting('par', () => t('level.par')),
          () => wholeFrom(1, 999),
        ),
      ),
      explained(
        'path',
        choiceField(editor, path, DIFFICULTIES, (difficulty) => menus.t(`path.${difficulty}`)),
      ),
      explained(
        'rule',
        choiceField(
          editor,
          setting('rule', () => t('level.rule')),
          COUNT_RULES,
          (rule) => (rule === 'either' ? t('rule.either') : t(rule === 'star' ? 'thing.star' : 'terrain.edge')),
        ),
      ),
      element(
        'div',
        'editor-field',
        element('span', {}, () => t('level.skills')),
        element('div', 'editor-tiles', ...skills, ...moves),
      ),
      element('div', 'editor-row', ...sizes),
      numberField(editor, { label: () => t('property.width'), get: width, set: (to) => resize(to, height()) }, () =>
        wholeFrom(MIN_SIDE, longest(LINK_LIMITS.columns, height())),
      ),
      numberField(editor, { label: () => t('property.height'), get: height, set: (to) => resize(width(), to) }, () =>
        wholeFrom(MIN_SIDE, longest(LINK_LIMITS.rows, width())),
      ),
      explained(
        'kind',
        choiceField(
          editor,
          setting('kind', () => t('level.kind')),
          LEVEL_KINDS,
          (kind) => t(`kind.${kind}`),
        ),
      ),
      passField,
      explained(
        'scenery',
        numberField(
          editor,
          setting('seed', () => t('level.scenery')),
          () => wholeFrom(0, 0xffff_ffff),
        ),
      ),
    ),
  ];
}
