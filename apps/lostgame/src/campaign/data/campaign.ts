// The campaign as plain data: all that the menus know of the levels without loading them.
import type { Feat } from '../../rules/level/feat';
import type { CountRule, Difficulty, LevelKind, Theme } from '../../rules/level/level';

/** `<path>-<stage>-<level>`, as in `serene-1-1`. */
export type LevelId = string;
/** `<path>-<stage>`, as in `bold-2`: one circle of the stage map. */
export type StageId = string;
/** A path plays its levels on the difficulty of the same name. */
export type PathName = Difficulty;

/** Percentages of a chart's width and height. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface CampaignLevel {
  readonly path: PathName;
  readonly stage: StageId;
  /** The last part of its id, which its circle shows. */
  readonly label: string;
  /** Its file is `levels/<map>.toml`, and its translated name `level.<map>`. */
  readonly map: string;
  /** The levels of its stage that must be passed first. */
  readonly needs: readonly LevelId[];
  /** On its stage's page. */
  readonly at: Place;
  readonly kind: LevelKind;
  readonly theme: Theme;
  /** How many formations it has, and how many of them open the lift. */
  readonly total: number;
  readonly pass: number;
  readonly rule: CountRule;
  readonly par: number;
  readonly feat?: Feat;
  /** How many relics it hides. */
  readonly relics: number;
}

/** What a level asks of a run, and so what its results are measured against. */
export type LevelGoals = Pick<CampaignLevel, 'total' | 'pass' | 'rule' | 'par' | 'feat' | 'relics'>;

export interface CampaignStage {
  readonly path: PathName;
  /** The last part of its id, which it shares with its twins on other paths. Its translated name is `stage.<label>`. */
  readonly label: string;
  readonly theme: Theme;
  /** The stages that it depends on directly. These are the lines of the stage map. */
  readonly needs: readonly StageId[];
  /** On the stage map. */
  readonly at: Place;
  /** In playing order. */
  readonly levels: readonly LevelId[];
}

/** Stages and levels are listed path by path, in playing order. */
export interface Campaign {
  readonly stages: Readonly<Record<StageId, CampaignStage>>;
  readonly levels: Readonly<Record<LevelId, CampaignLevel>>;
}
