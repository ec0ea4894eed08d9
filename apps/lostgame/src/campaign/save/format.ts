// The save's data and its checks. A release that adds to it must raise the version and add a migration, or an older
// tab that is still open would drop the new part at its next write.

import type { SaveFormat } from '@lostgame/engine/app';
import * as v from 'valibot';
import { GAME_ACTIONS } from '../../platform/controls/bindings';
import { ITEM_IDS } from '../items';
import { NO_PROGRESS, type Progress } from '../progress';
import { LEVEL_IDS, PATHS, STAGE_IDS } from '../stages';
import { SCENE_IDS } from '../story';
import { isPossibleCount, MAX_SCORE } from './limits';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** A level of the player's own. */
export interface StoredDraft {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
  /** Its level file, which need not be playable yet. */
  readonly text: string;
}

export interface SaveData {
  readonly settings: Settings;
  readonly progress: Progress;
  /** The last changed first. */
  readonly drafts?: readonly StoredDraft[];
}

/** The last moment that a Date can hold, in milliseconds. */
const LAST_DATE = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const score = v.pipe(count, v.maxValue(MAX_SCORE));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const shortText = v.pipe(v.string(), v.nonEmpty(), v.maxLength(40));
const controlsByAction = v.object(v.entriesFromList(GAME_ACTIONS, v.pipe(v.array(shortText), v.maxLength(8))));

const settings = v.object({
  language: v.nullable(shortText),
  volume: v.object({ master: share, music: share, effects: share }),
  bindings: v.object({ keyboard: controlsByAction, pad: controlsByAction }),
  screenShake: v.boolean(),
  reducedMotion: v.nullable(v.boolean()),
  showAtStartup: v.boolean(),
  assists: v.object({ speed: v.pipe(share, v.minValue(0.5)), invincible: v.boolean(), longAim: v.boolean() }),
});

const levelRecord = v.object({
  counted: count,
  score,
  runScore: v.optional(score),
  strokes: v.optional(v.pipe(count, v.minValue(1))),
  feat: v.optional(v.boolean()),
  ticks: v.pipe(count, v.minValue(1)),
  relics: v.pipe(v.array(v.boolean()), v.maxLength(3)),
  assisted: v.boolean(),
});

const items = v.optional(v.pipe(v.array(v.picklist(ITEM_IDS)), v.maxLength(ITEM_IDS.length)));

const mark = v.optional(v.literal(true));
const dailyResult = v.object({ strokes: count, par: v.pipe(count, v.minValue(1)), late: mark, assisted: mark });

const drafts = v.pipe(
  v.array(
    v.object({ id: shortText, changedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)), text: v.string() }),
  ),
  v.check((list) => new Set(list.map(({ id }) => id)).size === list.length),
);

const progress = v.object({
  levels: v.record(v.picklist(LEVEL_IDS), levelRecord),
  tries: v.record(v.picklist(LEVEL_IDS), count),
  coins: count,
  boughtStages: v.pipe(v.array(v.picklist(STAGE_IDS)), v.maxLength(STAGE_IDS.length)),
  boughtAll: v.boolean(),
  fromStore: v.optional(v.array(v.picklist([...STAGE_IDS, 'all']))),
  headStart: v.optional(v.array(v.picklist(LEVEL_IDS))),
  lastPath: v.picklist(PATHS),
  scenesSeen: v.optional(v.pipe(v.array(v.picklist(SCENE_IDS)), v.maxLength(SCENE_IDS.length))),
  itemsBought: items,
  itemsWorn: items,
  dailies: v.optional(v.record(v.pipe(v.string(), v.isoDate()), dailyResult)),
});

function isPossible({ levels, tries, boughtStages, headStart = [] }: Progress): boolean {
  const hasPossibleResults = LEVEL_IDS.every((level) => {
    const record = levels[level];
    if (record && (!isPossibleCount(level, record.counted, true) || (record.runScore ?? 0) > record.score))
      return false;
    return isPossibleCount(level, tries[level] ?? 0, false);
  });
  return (
    hasPossibleResults &&
    headStart.every((level) => level in levels) &&
    new Set(boughtStages).size === boughtStages.length
  );
}

const withResults = v.looseObject({ progress: v.looseObject({ levels: v.record(v.string(), v.unknown()) }) });

/** Data of any other shape is left for `parse` to refuse. */
function withHeadStart(data: unknown): unknown {
  if (!v.is(withResults, data)) return data;
  const headStart = Object.keys(data.progress.levels);
  return headStart.length > 0 ? { ...data, progress: { ...data.progress, headStart } } : data;
}

export const SAVE_FORMAT: SaveFormat<SaveData> = {
  key: 'lost-stars-save',
  version: 4,
  initial: { settings: DEFAULT_SETTINGS, progress: NO_PROGRESS },
  // Version 2 adds `runScore`, `strokes`, `feat` and `fromStore`, which may all be missing. Version 3 adds `headStart`.
  // Version 4 adds `drafts` and `dailies`, which may be missing too.
  migrations: { 1: (data) => data, 2: withHeadStart, 3: (data) => data },
  parse(data: unknown): SaveData {
    const parsed = v.parse(v.object({ settings, progress, drafts: v.optional(drafts) }), data, { abortEarly: true });
    if (!isPossible(parsed.progress)) throw new Error('The save holds a result that no run can have.');
    return parsed;
  },
};
