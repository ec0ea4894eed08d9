// Shows pages one at a time. Continue turns them, and so does a click or a tap anywhere else.
import { button, element } from '@lostgame/ui';
import type { Story } from '../../platform/language/story-text';
import { createGrid, layerImages } from '../backdrops/layer';
import type { Menus } from '../shell/menus';
import type { Page } from './script';
import { SHOTS, type Shot } from './shots';

/** As long as the fade of `.story-shot`. */
const CROSS_FADE_MS = 600;

function picture({ layers, closeOn }: Shot): HTMLElement {
  const backdrop = createGrid('art-backdrop', layers);
  const style = closeOn && `--close-x: ${closeOn[0]}; --close-y: ${closeOn[1]}`;
  return element('div', { class: 'story-shot', 'data-close': closeOn !== undefined, style }, backdrop);
}

function spoken(story: Story, { speaker, words }: Page['lines'][number], isNew: boolean): HTMLElement {
  const name =
    isNew && speaker !== 'narrator' && element('span', 'story-speaker', () => `${story.text.speakers[speaker]}: `);
  return element('p', { 'data-speaker': speaker }, name, words);
}

/** Resolves once the first page's pictures have come. */
export async function reader(
  { ui, pictures, t }: Menus,
  story: Story,
  pages: readonly Page[],
  onEnd: () => void,
): Promise<HTMLElement> {
  const [first, ...later] = pages.map(({ shot }) => layerImages(SHOTS[shot].layers));
  await pictures.load(first);
  // A picture that fails here is asked for again by its page.
  pictures.load(later.flat()).catch(() => undefined);

  const shots = element('div', { class: 'story-shots', 'aria-hidden': true });
  const words = element('div', { class: 'panel story-words', 'aria-live': 'polite', lang: () => story.language });
  let shown = -1;

  function turn(): void {
    const page = pages.at(++shown);
    if (!page) {
      onEnd();
      return;
    }
    if (page.shot !== pages[shown - 1]?.shot) {
      const covered = shots.lastElementChild;
      ui.clock.after(CROSS_FADE_MS, () => covered?.remove());
      shots.append(picture(SHOTS[page.shot]));
    }
    words.replaceChildren(
      ...page.lines.map((line, index) => spoken(story, line, line.speaker !== page.lines[index - 1]?.speaker)),
    );
  }

  const onward = button(ui, { label: () => t('button.continue'), isDefault: true, onPress: turn });
  onward.toggleAttribute('data-first');
  const whole = element('div', 'story-reader', shots, element('div', 'page', words, onward));
  whole.addEventListener('click', ({ target }) => target instanceof Node && !onward.contains(target) && onward.click());
  turn();
  return whole;
}
