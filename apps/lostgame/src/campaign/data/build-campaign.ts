// Reads campaign.toml, and joins it with what its level files say of themselves.
import * as v from 'valibot';
import { DIFFICULTIES, THEMES } from '../../rules/level/level';
import { difficultiesOf, readLevelFile, readToml } from '../../rules/level/schema';
import { compileLevel } from '../../rules/run/create-run';
import { relicsIn } from '../../rules/things/pickups';
import type { Campaign, CampaignLevel, CampaignStage, LevelId, PathName, Place, StageId } from './campaign';

const FILE = 'campaign.toml';

const label = v.pipe(v.string(), v.regex(/^[a-z0-9]+$/, 'an id has only lower-case letters and digits'));
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

const levelLine = v.strictObject({
  id: label,
  map: v.pipe(v.string(), v.regex(/^[\w-]+$/, 'a map is the name of a file in levels/, without .toml')),
  needs: v.optional(v.array(label)),
  at: v.optional(v.strictTuple([percent, percent])),
});

const stageTable = v.strictObject({
  id: label,
  theme: v.picklist(THEMES),
  x: percent,
  needs: v.record(v.picklist(DIFFICULTIES), v.array(v.string())),
  levels: v.array(levelLine),
});

const campaignFile = v.strictObject({
  paths: v.array(v.strictObject({ id: v.picklist(DIFFICULTIES), y: percent })),
  stages: v.array(stageTable),
});

/** Gives the text of `levels/<map>.toml`. */
type ReadMap = (map: string) => string;

/** Levels with no place of their own are spread evenly from left to right, in a zigzag that leaves room for their cards. */
function evenPlace(index: number, count: number): Place {
  const along = count > 1 ? index / (count - 1) : 0.5;
  const margin = Math.max(12.5, 60 / (count + 0.5));
  return { x: margin + (100 - 2 * margin) * along, y: index % 2 === 0 ? 44 : 58 };
}

/** A map is played on each path whose difficulty its file has. A level needs the one before it, unless it says otherwise. */
function levelsOn(
  path: PathName,
  table: v.InferOutput<typeof stageTable>,
  read: ReadMap,
): Record<LevelId, CampaignLevel> {
  const stage = `${path}-${table.id}`;
  const lines = table.levels
    .map((line) => ({ ...line, file: `levels/${line.map}.toml`, text: read(line.map) }))
    .filter(({ text, file }) => difficultiesOf(readLevelFile(text, file)).includes(path));
  if (lines.length === 0) throw new Error(`${FILE}: ${stage} has no level.`);
  const levels: Record<LevelId, CampaignLevel> = {};
  for (const [index, { id: label, map, at, file, text, ...line }] of lines.entries()) {
    const id = `${stage}-${label}`;
    if (id in levels) throw new Error(`${FILE}: two levels are ${id}.`);
    const needs = line.needs?.map((other) => `${stage}-${other}`) ?? Object.keys(levels).slice(-1);
    expectListed(id, needs, levels);
    const level = compileLevel(text, { file, difficulty: path, id });
    const { kind, theme, total, pass, rule, par, feat } = level;
    const relics = relicsIn(level);
    const place = at ? { x: at[0], y: at[1] } : evenPlace(index, lines.length);
    levels[id] = { path, stage, label, map, needs, at: place, kind, theme, total, pass, rule, par, feat, relics };
  }
  return levels;
}

/** Depending only on what is listed earlier rules out cycles. */
function expectListed(id: string, needs: readonly string[], listed: object): void {
  const unknown = needs.find((needed) => !Object.hasOwn(listed, needed));
  if (unknown) throw new Error(`${FILE}: ${id} needs ${unknown}, which is not listed before it.`);
}

/** Errors name the file and the cause. */
export function buildCampaign(text: string, read: ReadMap): Campaign {
  const file = readToml(campaignFile, text, FILE);
  const stages: Record<StageId, CampaignStage> = {};
  const levels: Record<LevelId, CampaignLevel> = {};
  for (const { id: path, y } of file.paths) {
    for (const table of file.stages) {
      const needs = table.needs[path];
      if (!needs) continue;
      const id = `${path}-${table.id}`;
      if (id in stages) throw new Error(`${FILE}: two stages are ${id}.`);
      expectListed(id, needs, stages);
      const own = levelsOn(path, table, read);
      Object.assign(levels, own);
      stages[id] = {
        path,
        label: table.id,
        theme: table.theme,
        needs,
        at: { x: table.x, y },
        levels: Object.keys(own),
      };
    }
  }
  return { stages, levels };
}

/** The maps that a campaign file names. */
export function mapsOf(text: string): string[] {
  return readToml(campaignFile, text, FILE).stages.flatMap(({ levels }) => levels.map(({ map }) => map));
}
