// Which lines are spoken in a level. Each is said once in a visit, so a retry does not repeat it.
import { LEVELS, type LevelId } from '../../campaign/stages';
import { galleryToTell } from '../../campaign/story';
import type { Story } from '../../platform/language/story-text';
import type { LevelWords, Remark } from '../../view/context/view-context';
import type { Menus } from './menus';

/** The places in `remarks` of Wren's lines. The rest are Pip's. */
const WRENS = [2, 4, 6, 7, 10, 14, 17];
/** With more formations than this the HUD's pips take a second row, where the lines would be. */
const MAX_FORMATIONS = 8;

export function createRemarks({ save, loadStory }: Menus): (level: LevelId) => LevelWords['remarkAt'] {
  const said = new Set<number>();
  let story: Story | undefined;
  return (level) => {
    const gallery = galleryToTell(save.progress, level);
    if (gallery === undefined || LEVELS[level].total > MAX_FORMATIONS) return undefined;
    // The level does not wait for the text, and plays as well without it.
    loadStory().then(
      (loaded): void => {
        story = loaded;
      },
      () => undefined,
    );
    const remarks = [2 * gallery, 2 * gallery + 1].map(
      (line): Remark => ({
        speaker: WRENS.includes(line) ? 'wren' : 'pip',
        words: () => story?.text.remarks.at(line),
        onSaid: () => said.add(line),
      }),
    );
    return (moment) => {
      const offset = moment === 'start' ? 0 : 1;
      return said.has(2 * gallery + offset) ? undefined : remarks[offset];
    };
  };
}
