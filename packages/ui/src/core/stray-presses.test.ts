// @vitest-environment happy-dom
import { describe, expect, it, vi } from 'vitest';
import { mountUi } from '../../test/mount';
import { button, openDialog } from '..';

/** A focused button that opens a question, whose default answer is `yes`. */
function mountQuestion() {
  const mounted = mountUi();
  const { ui, root, show } = mounted;
  const yes = vi.fn();
  const ask = () => openDialog(ui, { title: 'Erase?', body: [], actions: [{ label: 'Yes', onPress: yes }] });
  const opener = show(button(ui, { label: 'Erase', onPress: ask }));
  const cover = () => root.querySelector('.ui-tap-guard');
  function tap(target, clientX = 100) {
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      target.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY: 100 }));
    }
  }
  return { ...mounted, yes, ask, opener, cover, tap };
}

describe.each([
  ['Enter', ({ key }) => key('Enter')],
  ['a pad', ({ ui }) => ui.command('confirm')],
])('%s', (_, confirm) => {
  it.each([
    [[220], 0],
    [[220, 220, 220], 0],
    [[400], 1],
    [[220, 400], 1],
    [[220, 220, 220, 220, 220, 220], 1],
  ])('pressed again after %j ms answers %i times', (gaps, answers) => {
    const menus = mountQuestion();
    confirm(menus);
    for (const gap of gaps) {
      menus.clock.advance(gap);
      confirm(menus);
    }
    menus.clock.advance(150);
    expect(menus.yes).toHaveBeenCalledTimes(answers);
  });
});

it('takes another key at once', () => {
  const { key, clock, yes } = mountQuestion();
  for (const code of ['Enter', 'Space']) {
    key(code);
    clock.advance(150);
  }
  expect(yes).toHaveBeenCalledOnce();
});

describe('the place of a tap', () => {
  it('is covered, and no more, for as long as taps keep landing on a dialog', () => {
    const { tap, opener, cover, clock } = mountQuestion();
    tap(opener);
    for (let taps = 0; taps < 12; taps++) {
      clock.advance(220);
      expect(cover().style).toMatchObject({ left: '60px', top: '60px', width: '80px' });
      tap(cover());
    }
    clock.advance(500);
    expect(cover()).toBeNull();
  });

  it('is anywhere after a tap on bare ground, but taps elsewhere get through in the end', () => {
    const { tap, root, ask, cover, clock } = mountQuestion();
    tap(root);
    ask();
    expect(cover().style.width).toBe('');
    let taps = 0;
    for (; cover() && taps < 20; taps++) {
      tap(cover(), 400);
      clock.advance(300);
    }
    expect(taps).toBe(5);
  });

  it('is covered when a finger lifts that landed before the dialog opened', () => {
    const { root, ask, cover, clock } = mountQuestion();
    root.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    clock.advance(900);
    ask();
    root.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
    expect(cover()).not.toBeNull();
  });

  it('is left bare when the tap is long past', () => {
    const { tap, root, ask, cover, clock } = mountQuestion();
    tap(root);
    clock.advance(600);
    ask();
    expect(cover()).toBeNull();
  });
});
