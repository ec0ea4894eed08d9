import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { rebind } from './bindings';
import { BINDINGS, FakePage, send } from './page.fixture';

describe('keys', () => {
  it('go by position, whatever letter the layout puts there', () => {
    const page = new FakePage();
    page.keyDown('KeyW', { key: 'z' });
    expect(page.tick()).toBe('up');
  });

  it('hold an action until the last of them is let go', () => {
    const page = new FakePage();
    page.keyDown('ArrowLeft');
    page.keyDown('KeyA');
    page.keyUp('ArrowLeft');
    expect(page.ticks(3)).toEqual(['left', 'left', 'left']);
    page.keyUp('KeyA');
    expect(page.tick()).toBe('');
  });

  it('show a tap between two ticks in exactly one', () => {
    const page = new FakePage();
    page.tap('Space');
    expect(page.ticks(3)).toEqual(['jump', '', '']);
  });

  it('show a release and a new press between two ticks', () => {
    const page = new FakePage();
    page.keyDown('Space');
    page.tick();
    page.keyUp('Space');
    page.keyDown('Space');
    expect(page.ticks(3)).toEqual(['', 'jump', 'jump']);
  });

  it('give as many presses as were made, however they fall between ticks', () => {
    const frames = fc.array(fc.record({ edges: fc.nat(2), ticks: fc.constantFrom(0, 1, 3) }), { maxLength: 30 });
    const countsMatch = fc.property(frames, (script) => {
      const page = new FakePage();
      const seen = [''];
      const pressesSeen = () => seen.filter((now, tick) => now && !seen[tick - 1]).length;
      let edge = 0;
      for (const { edges, ticks } of script) {
        for (let i = 0; i < edges; i++) edge++ % 2 ? page.keyUp('Space') : page.keyDown('Space');
        fc.pre(Math.ceil(edge / 2) - pressesSeen() <= 4);
        seen.push(...page.ticks(ticks));
      }
      seen.push(...page.ticks(9));
      expect(pressesSeen()).toBe(Math.ceil(edge / 2));
      expect(seen.at(-1)).toBe(edge % 2 ? 'jump' : '');
    });
    fc.assert(countsMatch, { seed: 16 });
  });

  it('do not press again by auto-repeat', () => {
    const page = new FakePage();
    page.keyDown('Space');
    page.tick();
    page.keyDown('Space', { repeat: true });
    expect(page.ticks(2)).toEqual(['jump', 'jump']);
  });

  it.each(['blur', 'pagehide', 'visibilitychange'])('are all let go on %s, and can be pressed again', (type) => {
    const page = new FakePage();
    page.keyDown('KeyD');
    page.tick();
    page.keyDown('Space');
    send(page, type);
    expect(page.tick()).toBe('');
    page.keyDown('KeyD');
    expect(page.tick()).toBe('right');
  });

  it.each(['contextmenu', 'dragstart'])('are let go on %s, unless the page prevents it', (type) => {
    const page = new FakePage();
    page.keyDown('KeyD');
    page.addEventListener(type, (event) => event.preventDefault(), { once: true });
    send(page, type);
    expect(page.tick()).toBe('right');
    send(page, type);
    expect(page.tick()).toBe('');
  });

  it('are let go with Command, under which macOS reports no releases', () => {
    const page = new FakePage();
    page.keyDown('KeyD');
    page.tick();
    page.keyDown('MetaLeft', { metaKey: true });
    page.keyUp('MetaLeft');
    expect(page.tick()).toBe('');
  });

  it('stop being heard after dispose', () => {
    const page = new FakePage();
    page.input.dispose();
    expect(page.keyDown('Space').defaultPrevented).toBe(false);
    expect(page.tick()).toBe('');
  });
});

describe('the browser', () => {
  it('loses only the bound keys, and only during play', () => {
    const page = new FakePage();
    expect(page.keyDown('Space').defaultPrevented).toBe(true);
    expect(page.keyDown('Tab').defaultPrevented).toBe(false);
    page.input.setEnabled(false);
    expect(page.keyDown('ArrowLeft').defaultPrevented).toBe(false);
  });

  it.each(['ctrlKey', 'metaKey', 'altKey'])('keeps its shortcuts with %s', (modifier) => {
    const page = new FakePage();
    expect(page.keyDown('KeyD', { [modifier]: true }).defaultPrevented).toBe(false);
    expect(page.tick()).toBe('');
  });

  it('gives up Control chords once Control is a game key', () => {
    const page = new FakePage();
    page.input.setBindings(rebind(BINDINGS, 'keyboard', 'jump', 0, 'ControlLeft'));
    page.keyDown('ControlLeft', { ctrlKey: true });
    page.keyDown('KeyD', { ctrlKey: true });
    expect(page.tick()).toBe('right jump');
  });

  it('keeps what is typed into a text field', () => {
    const page = new FakePage();
    const typed = page.keyDown('KeyD', { composedPath: () => [{ tagName: 'INPUT', type: 'text' }] });
    expect([typed.defaultPrevented, page.tick()]).toEqual([false, '']);
  });
});

describe('between menus and play', () => {
  it('the press that closes a menu does not jump, but a held direction runs', () => {
    const page = new FakePage();
    page.input.setEnabled(false);
    page.keyDown('Space');
    page.keyDown('KeyD');
    expect(page.tick()).toBe('');
    page.input.setEnabled(true);
    page.keyDown('Space', { repeat: true });
    expect(page.ticks(2)).toEqual(['right', 'right']);
    page.keyUp('Space');
    page.keyDown('Space');
    expect(page.tick()).toBe('right jump');
  });

  it('a restart forgets a held jump and waiting taps', () => {
    const page = new FakePage();
    page.keyDown('KeyD');
    page.keyDown('Space');
    page.tap('KeyW');
    page.input.reset();
    expect(page.tick()).toBe('right');
  });

  it('a key held through a pause is neither released nor given to the menu', () => {
    const page = new FakePage();
    page.keyDown('Space');
    page.tick();
    page.input.setEnabled(false);
    expect(page.keyDown('Space', { repeat: true }).defaultPrevented).toBe(true);
    page.input.setEnabled(true);
    expect(page.tick()).toBe('jump');
  });

  it('one key pauses and resumes, without a tick and without doing both at once', () => {
    const page = new FakePage();
    const { input } = page;
    input.onPress('pause', () => input.setEnabled(false));
    input.onControl(({ down, actions }) => down && actions.includes('pause') && input.setEnabled(true));
    page.tap('Escape');
    expect(input.enabled).toBe(false);
    page.tap('Escape');
    expect(input.enabled).toBe(true);
  });

  it('a listener hears only its action, until it unsubscribes', () => {
    const page = new FakePage();
    const heard = vi.fn();
    const stop = page.input.onPress('pause', heard);
    page.tap('Space');
    page.tap('Escape');
    stop();
    page.tap('Escape');
    expect(heard).toHaveBeenCalledTimes(1);
  });
});
