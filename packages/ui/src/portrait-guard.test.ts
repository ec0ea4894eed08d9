// @vitest-environment happy-dom
import { expect, it, onTestFinished, vi } from 'vitest';
import { mountUi } from '../test/mount';
import { button, createPortraitGuard } from '.';

function resize(innerWidth: number, innerHeight: number) {
  Object.assign(window, { innerWidth, innerHeight }).dispatchEvent(new Event('resize'));
}

function setUp() {
  const mounted = mountUi();
  const onChange = vi.fn();
  onTestFinished(createPortraitGuard(mounted.ui, { lines: ['Turn me'], onChange }).dispose);
  return { ...mounted, onChange };
}

it('blocks a square window from the start, and not one a pixel wider', () => {
  resize(500, 500);
  const { onChange } = setUp();
  expect(document.querySelector('[role=alertdialog]')?.textContent).toBe('Turn me');
  resize(501, 500);
  expect(document.querySelector('[role=alertdialog]')).toBeNull();
  expect(onChange.mock.calls).toEqual([[true], [false]]);
});

it('stops timers and input while upright, and loses neither them nor the focus', () => {
  resize(844, 390);
  const { ui, clock, show, key } = setUp();
  const [onPress, timer] = [vi.fn(), vi.fn()];
  show(button(ui, { label: 'First', onPress }));
  const focused = show(button(ui, { label: 'Second', onPress }));
  ui.clock.after(1000, timer);
  resize(390, 844);
  key('Enter');
  ui.command('confirm');
  clock.advance(9000);
  resize(844, 390);
  expect(timer).not.toHaveBeenCalled();
  clock.advance(1000);
  expect(timer).toHaveBeenCalledOnce();
  expect(onPress).not.toHaveBeenCalled();
  expect(document.activeElement).toBe(focused);
});
