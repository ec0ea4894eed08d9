// The translated names of levels and stages.
import { type GameMessages, nameOf } from '../platform/language/languages';
import { LEVELS, type LevelId, openedByPerfecting, STAGES, type StageId } from './stages';

type Translator = Pick<GameMessages, 't'>;

export function levelName(messages: Translator, id: LevelId): string {
  return nameOf(messages, `level.${LEVELS[id].map}`);
}

/** Without its path, as in "Lantern Galleries". */
export function stageTitle(messages: Translator, id: StageId): string {
  return nameOf(messages, `stage.${STAGES[id].label}`);
}

/** "Serene: Lantern Galleries". */
export function stageName(messages: Translator, id: StageId): string {
  return `${messages.t(`path.${STAGES[id].path}`)}: ${stageTitle(messages, id)}`;
}

/** The next stage on the level's path, or else the next path, that waits on the level being perfect. */
export function nameOfOpened(messages: Translator, level: LevelId): string | undefined {
  const [opened] = openedByPerfecting(level);
  if (!opened) return undefined;
  const { path } = STAGES[opened];
  return path === LEVELS[level].path ? stageTitle(messages, opened) : messages.t(`path.${path}`);
}
