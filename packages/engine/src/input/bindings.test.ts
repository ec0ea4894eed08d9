import { describe, expect, it, vi } from 'vitest';
import { findConflicts, PAD, rebind } from './bindings';
import { createInput } from './input';
import { BINDINGS, FakePage, Moves } from './page.fixture';

it('bindings may leave out the pad or some of its actions, which can still be rebound', () => {
  const keyboard = { jump: ['Space'], left: ['KeyA'] };
  const input = createInput(Moves, { keyboard }, { host: new FakePage() });
  expect(rebind(input.bindings, 'pad', 'jump', 0, PAD.south).pad).toEqual({ jump: [PAD.south], left: [] });
  input.setBindings({ keyboard, pad: { left: [PAD.left] } });
  expect(input.bindings).toEqual({ keyboard, pad: { jump: [], left: [PAD.left] } });
});

describe('rebind', () => {
  it.each([
    ['replaces a slot', 0, 'KeyB', ['KeyB', 'KeyZ']],
    ['adds beyond the last slot', 5, 'KeyB', ['Space', 'KeyZ', 'KeyB']],
    ['swaps two slots', 0, 'KeyZ', ['KeyZ', 'Space']],
    ['never lists a control twice', 2, 'Space', ['Space', 'KeyZ']],
    ['clears a slot', 0, undefined, ['KeyZ']],
  ])('%s', (_, slot, control, jump) => {
    expect(rebind(BINDINGS, 'keyboard', 'jump', slot, control).keyboard).toEqual({ ...BINDINGS.keyboard, jump });
    expect(BINDINGS.keyboard.jump).toEqual(['Space', 'KeyZ']);
  });

  it.each([
    ['takes a control from another action', 'up', 0, 'KeyZ', { up: ['KeyZ'], jump: ['Space'] }],
    ["exchanges another action's only control", 'jump', 0, 'KeyW', { jump: ['KeyW', 'KeyZ'], up: ['Space'] }],
    ['has nothing to exchange from an empty slot', 'down', 1, 'KeyW', { down: ['KeyS', 'KeyW'], up: [] }],
    ['never hands Escape over', 'pause', 0, 'KeyW', { pause: ['KeyW'], up: [] }],
  ])('%s', (_, action, slot, control, changed) => {
    expect(rebind(BINDINGS, 'keyboard', action, slot, control).keyboard).toEqual({ ...BINDINGS.keyboard, ...changed });
  });

  it('settles a conflict that findConflicts reports', () => {
    const clashing = { ...BINDINGS, pad: { ...BINDINGS.pad, pause: [PAD.south] } };
    expect(findConflicts(clashing)).toEqual([{ device: 'pad', control: PAD.south, actions: ['jump', 'pause'] }]);
    expect(findConflicts(rebind(clashing, 'pad', 'jump', 0, PAD.south))).toEqual([]);
  });
});

describe('an unknown control', () => {
  it.each([
    ...['a', 'A', 'Left', 'Shift', 'space', ' ', '', 'Esc', 'Keya', 'button0'].map((name) => ['keyboard', name]),
    ...['south', 'A', 'axis0', 'button01', 'Space', undefined].map((name) => ['pad', name]),
  ])('of the %s, "%s", is refused by name', (device, control) => {
    const bindings = { ...BINDINGS, [device]: { ...BINDINGS[device], jump: [control] } };
    const page = new FakePage();
    const message = `"jump" is bound to "${control}"`;
    expect(() => createInput(Moves, bindings, { host: page })).toThrow(message);
    expect(() => page.input.setBindings(bindings)).toThrow(message);
    expect(page.input.bindings).toBe(BINDINGS);
  });

  it('is never captured', async () => {
    const page = new FakePage();
    const captured = page.input.capture('keyboard');
    page.tap('VendorKey');
    page.tap('IntlRo');
    expect(await captured).toBe('IntlRo');
  });
});

describe('capture', () => {
  it('takes the next key and hides it from the game and the page', async () => {
    const page = new FakePage();
    const heard = vi.fn();
    page.addEventListener('keydown', heard);
    page.addEventListener('keyup', heard);
    const captured = page.input.capture('keyboard');
    page.keyDown('Space');
    page.keyDown('Space', { repeat: true });
    page.keyUp('Space');
    expect([await captured, page.tick()]).toEqual(['Space', '']);
    expect(heard).not.toHaveBeenCalled();
  });

  it('does not take the still-held key that started it', async () => {
    const page = new FakePage();
    page.keyDown('Enter');
    const captured = page.input.capture('keyboard');
    page.keyDown('Enter', { repeat: true });
    page.tap('KeyB');
    expect(await captured).toBe('KeyB');
  });

  it('gives Escape where it may be bound', async () => {
    const page = new FakePage();
    const captured = page.input.capture('keyboard', undefined, { bindsEscape: true });
    page.tap('Escape');
    expect(await captured).toBe('Escape');
  });

  it('can be left by Escape, by pad, by abort and by starting another', async () => {
    const page = new FakePage();
    const abort = new AbortController();
    const replaced = page.input.capture('pad');
    const escaped = page.input.capture('pad');
    page.tap('Escape');
    const byPad = page.input.capture('keyboard');
    page.plugIn().buttons[1].pressed = true;
    page.input.poll();
    const aborted = page.input.capture('keyboard', abort.signal);
    abort.abort();
    page.tap('Space');
    expect(await Promise.all([replaced, escaped, byPad, aborted])).toEqual(Array(4).fill(undefined));
    expect(page.tick()).toBe('jump');
  });
});

describe('labels', () => {
  it('name keys and pad controls', () => {
    const { label } = new FakePage().input;
    const keys = ['KeyZ', 'Digit4', 'Numpad4', 'ArrowLeft', 'Space', 'Semicolon', 'constructor'];
    expect(keys.map((key) => label('keyboard', key))).toEqual(['Z', '4', 'Num 4', '←', 'Space', ';', 'constructor']);
    const controls = [PAD.south, 'button17', 'axis5+'];
    expect(controls.map((control) => label('pad', control))).toEqual(['A', 'Button 17', 'Axis 5+']);
  });

  it("follow the browser's layout map", async () => {
    const page = new FakePage({ keyboard: { getLayoutMap: async () => new Map([['KeyW', 'z']]) } });
    await vi.waitFor(() => expect(page.input.label('keyboard', 'KeyW')).toBe('Z'));
  });

  it('learn Latin letters from presses where the map is refused', () => {
    const page = new FakePage({ keyboard: { getLayoutMap: () => Promise.reject(new Error('SecurityError')) } });
    page.keyDown('KeyA', { key: 'q' });
    page.keyDown('KeyS', { key: 'і' });
    expect(['KeyA', 'KeyS'].map((key) => page.input.label('keyboard', key))).toEqual(['Q', 'S']);
  });
});
