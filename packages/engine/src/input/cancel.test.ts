import { describe, expect, it } from 'vitest';
import { FakePage, fakeElement, send } from './page.fixture';

function holdByKey(page) {
  page.keyDown('Space');
  return () => page.keyUp('Space');
}

function holdByPad(page) {
  const [south] = page.plugIn().buttons;
  south.pressed = true;
  return () => Object.assign(south, { pressed: false });
}

function holdByTouch(page) {
  const element = fakeElement();
  page.unbind = page.input.bindButton(element, 'jump');
  send(element, 'pointerdown', { pointerId: 1 });
  return () => send(page, 'pointerup', { pointerId: 1 });
}

function holding(hold) {
  const page = new FakePage({}, 'cancel');
  const letGo = hold(page);
  expect(page.tick()).toBe('jump');
  return { page, letGo };
}

describe('the cancel action', () => {
  it.each([holdByKey, holdByPad, holdByTouch])('marks a release in a pause, and none in play: %o', (hold) => {
    const playing = holding(hold);
    playing.letGo();
    expect(playing.page.ticks(2)).toEqual(['', '']);
    const { page, letGo } = holding(hold);
    page.input.setEnabled(false);
    letGo();
    page.input.setEnabled(true);
    expect(page.ticks(2)).toEqual(['cancel', '']);
  });

  it.each([
    ['a loss of focus', holdByKey, (page) => send(page, 'blur')],
    ['a context menu', holdByKey, (page) => send(page, 'contextmenu')],
    ['new bindings', holdByKey, ({ input }) => input.setBindings(input.bindings)],
    ['an unplugged pad', holdByPad, (page) => page.pads.pop()],
    ['a cancelled touch', holdByTouch, (page) => send(page, 'pointercancel', { pointerId: 1 })],
    ['a removed touch button', holdByTouch, (page) => page.unbind()],
  ])('marks %s', (_, hold, interrupt) => {
    const { page } = holding(hold);
    interrupt(page);
    expect(page.ticks(2)).toEqual(['cancel', '']);
  });

  it('stays up for a key held through a pause and let go afterwards', () => {
    const { page, letGo } = holding(holdByKey);
    page.input.setEnabled(false);
    page.input.setEnabled(true);
    expect(page.tick()).toBe('jump');
    letGo();
    expect(page.tick()).toBe('');
  });

  it('is not carried into a new run', () => {
    const { page } = holding(holdByKey);
    send(page, 'blur');
    page.input.reset();
    expect(page.tick()).toBe('');
  });
});
