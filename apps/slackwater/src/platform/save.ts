import { openSaveFile, type SaveFile } from '@lostgame/engine/app';
import * as v from 'valibot';
import type { Crew } from '../rules/harbour';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const SaveData = v.object({
  /** The fewest ticks in which each harbour has been won, by `recordName`. */
  best: v.record(v.string(), v.pipe(v.number(), v.minValue(1))),
  music: volume,
  effects: volume,
});

/** The player's best times and volumes. */
export type Save = SaveFile<v.InferOutput<typeof SaveData>>;

/** Two players have best times of their own. */
export function recordName(harbour: string, crew: Crew): string {
  return crew === 1 ? harbour : `${harbour} for two`;
}

/** Opens the save in this browser. */
export function openSave(): Save {
  const initial = { best: {}, music: 0.8, effects: 0.9 };
  return openSaveFile({ key: 'slackwater', version: 1, initial, parse: (data) => v.parse(SaveData, data) });
}
