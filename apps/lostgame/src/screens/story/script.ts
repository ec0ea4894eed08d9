// Each scene, page by page: its picture, and who speaks its two lines. The words are in locales/story.
import type { SceneId } from '../../campaign/story';
import type { Story, StoryText } from '../../platform/language/story-text';
import type { ShotName } from './shots';

export type Speaker = keyof StoryText['speakers'] | 'narrator';

export interface Page {
  readonly shot: ShotName;
  readonly lines: readonly { readonly speaker: Speaker; readonly words: () => string }[];
}

export const SCRIPT: Readonly<Record<SceneId, readonly (readonly [ShotName, Speaker, Speaker])[]>> = {
  opening: [
    ['adrift', 'narrator', 'narrator'],
    ['found', 'pip', 'wren'],
    ['spark', 'pip', 'wren'],
  ],
  'foreman-before': [
    ['rig', 'foreman', 'wren'],
    ['rig-close', 'foreman', 'pip'],
    ['rig', 'foreman', 'wren'],
  ],
  'foreman-after': [
    ['wreck', 'foreman', 'wren'],
    ['hearts', 'foreman', 'foreman'],
    ['guilt', 'wren', 'pip'],
    ['tally', 'foreman', 'wren'],
  ],
  'wyrm-before': [
    ['coil', 'narrator', 'wyrm'],
    ['coil-close', 'wren', 'wyrm'],
    ['coil', 'pip', 'wren'],
  ],
  'wyrm-after': [
    ['thaw', 'wyrm', 'wyrm'],
    ['fading', 'wren', 'pip'],
    ['fading', 'wren', 'pip'],
    ['onward', 'wyrm', 'wren'],
  ],
  'sun-before': [
    ['hollow', 'narrator', 'sun'],
    ['last-spark', 'pip', 'wren'],
    ['hollow', 'pip', 'wren'],
  ],
  'sun-after': [
    ['sunrise', 'narrator', 'sun'],
    ['going', 'pip', 'wren'],
    ['gone', 'pip', 'narrator'],
  ],
  ending: [
    ['lift', 'narrator', 'narrator'],
    ['debt', 'foreman', 'foreman'],
    ['mirrors', 'wyrm', 'wren'],
    ['repaid', 'narrator', 'narrator'],
    ['awake', 'pip', 'wren'],
    ['home', 'narrator', 'narrator'],
  ],
};

/** `lastWords` close the ending, and differ from path to path. */
export function pagesOf(scene: SceneId, story: Story, lastWords: () => string): Page[] {
  return SCRIPT[scene].map(([shot, ...speakers], page) => ({
    shot,
    lines: speakers.map((speaker, line) => ({
      speaker,
      words: () => story.text.scenes[scene].at(2 * page + line) ?? lastWords(),
    })),
  }));
}
