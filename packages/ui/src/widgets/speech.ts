import { element, type Label, textOf } from '../core/element';
import { makeControl, steer, type Ui } from '../core/ui';
import { openModal } from './dialog';

/** What someone says. */
export interface SpeechOptions {
  readonly speaker?: Label;
  /** Shown beside the words, such as an `img`. */
  readonly portrait?: Node;
  /** Each is shown by itself, and waits for a press. */
  readonly lines: readonly Label[];
  /** 50 by default. With `Infinity`, or reduced motion, a line appears whole. */
  readonly lettersPerSecond?: number;
  /** Called as each letter appears, for a voice. */
  readonly onLetter?: (letter: string) => void;
  /** Called when the player has read the last line or skipped the rest, but not if the box is closed for them. */
  readonly onEnd?: () => void;
}

/**
 * Opens a modal dialogue box that types its lines out. Confirm, a click or a tap finishes the line and then moves on,
 * and Back skips to the end. It closes with its screen at the latest. Returns a function that closes it.
 */
export function openSpeech(ui: Ui, options: SpeechOptions): () => void {
  const { speaker, portrait, lines, lettersPerSecond = 50, onLetter, onEnd } = options;
  if (lines.length === 0) throw new RangeError('A speech needs at least one line.');
  if (!(lettersPerSecond > 0)) throw new RangeError(`lettersPerSecond must be above 0, not ${lettersPerSecond}.`);
  // The letters still to come are laid out unseen, so that a word never jumps to the next row as it is typed.
  const [typed, untyped] = [element('span'), element('span', 'ui-speech-untyped')];
  const spoken = element('span', { class: 'ui-speech-spoken', 'aria-live': 'polite' });
  const text = element('p', { class: 'ui-speech-text', 'aria-hidden': true, dir: 'auto' }, typed, untyped);
  const words = element('div', 'ui-speech-words', speaker && element('h2', 'ui-speech-speaker', speaker), text, spoken);
  const box = element('div', 'ui-speech', portrait, words);
  // The whole screen is the control, so that a tap anywhere moves on.
  const area = element('div', { class: 'ui-speech-area', role: 'dialog', 'aria-label': speaker }, box);
  const skip = element('div', { 'data-control': true, 'data-back': true, 'aria-hidden': true });
  let [index, letters] = [0, [] as string[]];
  let stopTyping: (() => void) | undefined;

  function showLetters(count: number): void {
    const isWhole = count >= letters.length;
    typed.textContent = letters.slice(0, count).join('');
    untyped.textContent = letters.slice(count).join('');
    box.toggleAttribute('data-waiting', isWhole);
    stopTyping?.();
    stopTyping = undefined;
    if (isWhole) return;
    stopTyping = ui.clock.after(1000 / lettersPerSecond, (): void => {
      if (!area.isConnected) return;
      showLetters(count + 1);
      onLetter?.(letters[count]);
    });
  }

  function showLine(): void {
    const line = textOf(lines[index]);
    spoken.textContent = line;
    letters = Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment);
    showLetters(ui.reducedMotion() || lettersPerSecond === Infinity ? Infinity : 0);
  }

  function end(): void {
    close();
    onEnd?.();
  }

  makeControl(ui, area, true);
  area.addEventListener('click', (): void => {
    if (stopTyping) showLetters(Infinity);
    else if (++index < lines.length) showLine();
    else end();
  });
  // Directions must not move the focus to `skip`, which is there only for Back.
  steer(area, () => true);
  skip.addEventListener('click', end);
  const close = openModal(ui, element('div', 'ui-modal ui-speech-layer', area, skip));
  showLine();
  return close;
}
