// When the story's scenes are told, and what else the player's progress shows of it.
import type { Theme } from '../rules/level/level';
import { isPassed, type Progress } from './progress';
import { LEVEL_IDS, LEVELS, type LevelId } from './stages';

/** In the order of the story. */
export const SCENE_IDS = [
  'opening',
  'foreman-before',
  'foreman-after',
  'wyrm-before',
  'wyrm-after',
  'sun-before',
  'sun-after',
  'ending',
] as const;
export type SceneId = (typeof SCENE_IDS)[number];

const BOSSES = { lantern: 'foreman', frozen: 'wyrm', ember: 'sun' } as const satisfies Record<Theme, string>;

/** The relics that open each page of the crew's log. One path holds 27. */
export const PAGE_RELICS = [1, 3, 6, 9, 12, 15, 18, 22, 27] as const;

function pathOf(level: LevelId): LevelId[] {
  return LEVEL_IDS.filter((other) => LEVELS[other].path === LEVELS[level].path);
}

function bossScenes(level: LevelId, when: 'before' | 'after'): SceneId[] {
  const { kind, theme } = LEVELS[level];
  return kind === 'boss' ? [`${BOSSES[theme]}-${when}`] : [];
}

export function isSeen(progress: Progress, scene: SceneId): boolean {
  return progress.scenesSeen?.includes(scene) === true;
}

export function withSeen(progress: Progress, scenes: readonly SceneId[]): Progress {
  return { ...progress, scenesSeen: SCENE_IDS.filter((scene) => scenes.includes(scene) || isSeen(progress, scene)) };
}

/** The scenes that follow the bosses beaten so far, and have not been seen. */
export function scenesOwed(progress: Progress): SceneId[] {
  const earned = LEVEL_IDS.filter((level) => isPassed(progress, level)).flatMap((level) => bossScenes(level, 'after'));
  return SCENE_IDS.filter((scene) => earned.includes(scene) && !isSeen(progress, scene));
}

/** The scenes still to be told on the way into a level. */
export function scenesBefore(progress: Progress, level: LevelId): SceneId[] {
  const own: SceneId[] = pathOf(level)[0] === level ? ['opening'] : bossScenes(level, 'before');
  return [...scenesOwed(progress), ...own.filter((scene) => !isSeen(progress, scene))];
}

/** Whether the log offers a scene. It always has the opening, which a save from before the story has gone past. */
export function canReread(progress: Progress, scene: SceneId): boolean {
  return scene === 'opening' || isSeen(progress, scene);
}

/** On all paths together. */
export function relicsFound({ levels }: Progress): number {
  return Object.values(levels).flatMap((record) => record?.relics.filter(Boolean) ?? []).length;
}

/** How much of his light Pip has in a level: 1 in a path's first, and 0 in its last. */
export function pipLight(level: LevelId): number {
  const levels = pathOf(level);
  return 1 - levels.indexOf(level) / (levels.length - 1);
}

/** Which of a path's galleries has its remarks spoken in this level, from 0. None does once any path has passed it. */
export function galleryToTell(progress: Progress, level: LevelId): number | undefined {
  const index = pathOf(level)
    .filter((other) => LEVELS[other].kind === 'gallery')
    .indexOf(level);
  const isKnown = LEVEL_IDS.some((other) => LEVELS[other].map === LEVELS[level].map && isPassed(progress, other));
  return index < 0 || isKnown ? undefined : index;
}
