// @vitest-environment happy-dom
import { expect, it, vi } from 'vitest';
import { mountUi } from '../../test/mount';
import { button, element, keyBinding, openDialog, selector, slider, tabs, toggle } from '..';

function value<Value>(initial: Value) {
  let held = initial;
  return {
    label: 'Setting',
    get: () => held,
    set(next: Value) {
      held = next;
    },
  };
}

it('shows text as text, and follows a live label', () => {
  const { ui, show } = mountUi();
  let text = '<b>Start</b>';
  const made = show(button(ui, { label: () => text, onPress() {} }));
  expect(made.textContent).toBe('<b>Start</b>');
  text = 'Graj';
  ui.refresh();
  expect(made.textContent).toBe('Graj');
});

it('presses Back with Esc, but not with a held Esc', () => {
  const { ui, show, key, clock, cues } = mountUi();
  const onPress = vi.fn();
  show(button(ui, { label: 'Back', onPress, isBack: true }));
  show(button(ui, { label: 'Play', onPress() {} }));
  key('Escape');
  clock.advance(400);
  key('Escape', true);
  clock.advance(400);
  expect(onPress).toHaveBeenCalledOnce();
  expect(cues).toEqual(['back']);
});

it('steps a slider exactly and stops at its ends', () => {
  const { ui, show, key } = mountUi();
  const speed = value(0.7);
  const made = show(slider(ui, { ...speed, min: 0.5, step: 0.1 }));
  key('ArrowRight');
  expect([speed.get(), made.getAttribute('aria-valuetext')]).toEqual([0.8, '80%']);
  for (let press = 0; press < 9; press++) key('ArrowLeft', true);
  expect(speed.get()).toBe(0.5);
});

it('flips a switch on confirm', () => {
  const { ui, show } = mountUi();
  const made = show(toggle(ui, value(true)));
  ui.command('confirm');
  expect(made.getAttribute('aria-checked')).toBe('false');
});

it('turns a selector round in both directions', () => {
  const { ui, show } = mountUi();
  const chosen = value('a');
  show(selector(ui, { ...chosen, choices: ['a', 'b', 'c'].map((one) => ({ value: one, label: one })) }));
  ui.command('left');
  expect(chosen.get()).toBe('c');
  ui.command('confirm');
  expect(chosen.get()).toBe('a');
});

it('shows one tab page at a time', () => {
  const { ui, show, clock } = mountUi();
  const pages = ['one', 'two'].map((label) => ({ label, content: [label] }));
  const made = show(tabs(ui, pages));
  made.querySelectorAll('button')[1].click();
  clock.advance(400);
  expect([...made.querySelectorAll('[role=tabpanel]:not([hidden])')].map((page) => page.textContent)).toEqual(['two']);
});

it('keeps input inside a dialog, then hands the focus back', () => {
  const { ui, show, key, clock } = mountUi();
  const [behind, cancel] = [vi.fn(), vi.fn()];
  show(button(ui, { label: 'Back', onPress: behind, isBack: true }));
  const opener = show(button(ui, { label: 'Erase', onPress: behind }));
  openDialog(ui, {
    title: 'Erase?',
    body: [element('p', {}, 'For good.')],
    actions: [{ label: 'Cancel', isBack: true, onPress: cancel }],
  });
  opener.click();
  key('Escape');
  clock.advance(400);
  expect(cancel).toHaveBeenCalledOnce();
  expect(behind).not.toHaveBeenCalled();
  expect(document.activeElement).toBe(opener);
});

function mountBinding() {
  const mounted = mountUi();
  const [capture, stop, back] = [vi.fn(), vi.fn(), vi.fn()];
  capture.mockReturnValue(stop);
  const bound = value('Space');
  const conflict = () => (bound.get() === 'J' ? 'Also Attack' : undefined);
  mounted.show(button(mounted.ui, { label: 'Back', onPress: back, isBack: true }));
  const slot = mounted.show(keyBinding(mounted.ui, { name: 'Jump', value: bound.get, prompt: '?', conflict, capture }));
  slot.click();
  mounted.clock.advance(400);
  return { ...mounted, slot, bound, capture, stop, back };
}

it('ignores commands while waiting for a key, then shows it and its conflict', () => {
  const { slot, bound, capture, key, clock, back } = mountBinding();
  expect(slot.textContent).toBe('?');
  bound.set('J');
  capture.mock.calls[0][0]();
  key('Escape');
  clock.advance(400);
  expect(back).not.toHaveBeenCalled();
  expect(slot.getAttribute('aria-label')).toBe('Jump: J. Also Attack');
  expect(slot.hasAttribute('data-conflict')).toBe(true);
});

it('gives up waiting for a key that never comes', () => {
  const { slot, stop, key, clock, back } = mountBinding();
  clock.advance(5000);
  key('Escape');
  clock.advance(400);
  expect(slot.textContent).toBe('Space');
  expect(stop).toHaveBeenCalledOnce();
  expect(back).toHaveBeenCalledOnce();
});
