// Three pictures with a line each, which turn by themselves or on Continue, and then the credits.
import { button, element } from '@lostgame/ui';
import type { PathName } from '../campaign/stages';
import { createBackdrop } from './backdrops';
import { footer } from './parts/page';
import type { GameScreen, Menus } from './shell/menus';

const SCENE_MS = 8000;
/** As long as the fade of `.ending-scene`. */
const CROSS_FADE_MS = 700;

export function endingScreen({ ui, flow, t }: Menus, path: PathName): GameScreen {
  const scenes = [
    { backdrop: 'ending-1', words: 'ending.lift' },
    { backdrop: 'ending-2', words: 'ending.stars' },
    { backdrop: 'ending-3', words: `ending.${path}` },
  ] as const;
  const pictures = element('div', 'ending-scenes');
  const words = element('div', { class: 'ending-words', 'aria-live': 'polite' });
  const leave = (): void => void flow.go({ screen: 'credits' });
  let shown = 0;
  let cancel: (() => void) | undefined;

  function next(): void {
    cancel?.();
    const scene = scenes.at(shown++);
    if (!scene) {
      leave();
      return;
    }
    const covered = pictures.lastElementChild;
    ui.clock.after(CROSS_FADE_MS, () => covered?.remove());
    pictures.append(element('div', 'ending-scene', createBackdrop(scene.backdrop)));
    words.replaceChildren(element('p', {}, () => t(scene.words)));
    cancel = ui.clock.after(SCENE_MS, next);
  }

  const skip = button(ui, { label: () => t('button.skip'), isBack: true, onPress: leave });
  const onward = button(ui, { label: () => t('button.continue'), isDefault: true, onPress: next });
  return {
    name: 'ending',
    music: 'ending',
    element: element('div', 'ending-screen', pictures, element('div', 'page', footer(skip, words, onward))),
    onShow: next,
    onHide: () => cancel?.(),
  };
}
