export const PATHS = ['serene', 'bold', 'insane'] as const;
export type PathName = (typeof PATHS)[number];
export type Ordinal = 1 | 2 | 3;

/** `<path>-<stage>-<level>`, as in `serene-1-1`. */
export type LevelId = `${PathName}-${Ordinal}-${Ordinal}`;

/** Where a formation must end to count. */
export type CountRule = 'either' | 'star' | 'edge';

export interface LevelPlace {
  readonly path: PathName;
  readonly stage: Ordinal;
  readonly level: Ordinal;
}

const ORDINALS: readonly Ordinal[] = [1, 2, 3];

const PLACES: ReadonlyMap<string, LevelPlace> = new Map(
  PATHS.flatMap((path) =>
    ORDINALS.flatMap((stage) =>
      ORDINALS.map((level) => [`${path}-${stage}-${level}`, { path, stage, level }] as const),
    ),
  ),
);

export function isLevelId(text: string): text is LevelId {
  return PLACES.has(text);
}

/** All 27 entries, path by path in playing order. */
export const LEVEL_IDS: readonly LevelId[] = [...PLACES.keys()].filter(isLevelId);

export function placeOf(id: LevelId): LevelPlace {
  const place = PLACES.get(id);
  if (!place) throw new Error(`"${id}" is not a level id. Ids look like serene-1-1.`);
  return place;
}

/** The map that an entry is played on, as in `1-1`. Its source is `levels/<name>.toml`. */
export function mapNameOf(id: LevelId): `${Ordinal}-${Ordinal}` {
  const { stage, level } = placeOf(id);
  return `${stage}-${level}`;
}
