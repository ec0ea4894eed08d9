// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest';
import { mountUi } from '../../test/mount';
import { createScreenStack, element, menu, openSpeech, touchControls } from '..';

function speak(lines, reducedMotion = false) {
  const mounted = mountUi(reducedMotion);
  const [onEnd, onLetter] = [vi.fn(), vi.fn()];
  openSpeech(mounted.ui, { speaker: 'Owl', lines, lettersPerSecond: 10, onEnd, onLetter });
  const typed = () => mounted.root.querySelector('.ui-speech-text > span')?.textContent;
  return { ...mounted, onEnd, onLetter, typed };
}

it('types whole letters as text; a press finishes the line, then moves on, then ends', () => {
  const { root, clock, key, typed, onEnd, onLetter } = speak(['👩‍🌾e\u0301<b>!', 'Bye']);
  expect(root.querySelector('[aria-live]').textContent).toBe('👩‍🌾e\u0301<b>!');
  clock.advance(200);
  expect([typed(), onLetter.mock.calls]).toEqual(['👩‍🌾e\u0301', [['👩‍🌾'], ['e\u0301']]]);
  key('ArrowDown');
  key('Space');
  expect(typed()).toBe('👩‍🌾e\u0301<b>!');
  key('Space', true);
  key('Enter');
  clock.advance(1000);
  expect([typed(), onEnd.mock.calls.length]).toEqual(['Bye', 0]);
  root.querySelector('.ui-speech').click();
  expect([typed(), onEnd.mock.calls.length, clock.pending]).toEqual([undefined, 1, 0]);
});

it('shows whole lines with reduced motion, and Back skips the rest', () => {
  const { key, typed, onEnd } = speak(['One', 'Two'], true);
  expect(typed()).toBe('One');
  key('Escape');
  expect([typed(), onEnd.mock.calls.length]).toEqual([undefined, 1]);
});

it('falls silent when a menu replaces its screen, and the menu takes the keys', () => {
  const { ui, clock, key, typed, onEnd, onLetter } = speak(['One']);
  const onPress = vi.fn();
  createScreenStack(ui).go(() =>
    menu(ui, { heading: 'Paused', choices: [{ label: 'Resume', onPress }, element('hr')] }),
  );
  key('Enter');
  clock.advance(1000);
  expect([typed(), onEnd.mock.calls, onLetter.mock.calls, onPress.mock.calls]).toEqual([undefined, [], [], [[]]]);
});

it('refuses a speech with nothing to say', () => {
  expect(() => speak([])).toThrow('at least one line');
});

it('touch controls bind an element for each action', () => {
  const bound = [];
  const bind = (target, action) => bound.push([target.className, target.textContent, action]);
  const directions = { left: 'west', right: 'east' };
  touchControls({ bindButton: bind, bindDirections: bind }, { directions, buttons: { jump: 'A' }, pause: 'menu' });
  expect(bound).toEqual([
    ['ui-touch-pad', '', directions],
    ['ui-touch-button', 'A', 'jump'],
    ['ui-touch-pause', '', 'menu'],
  ]);
});
