import { describe, expect, it } from 'vitest';
import { FakePage, fakeElement, send } from './page.fixture';

function touchPage() {
  const page = new FakePage();
  const [pad, button] = [fakeElement(), fakeElement()];
  page.input.bindDirections(pad, { left: 'left', right: 'right', up: 'up', down: 'down' });
  const unbind = page.input.bindButton(button, 'jump');
  send(pad, 'pointerdown', { pointerId: 1, clientX: 90, clientY: 50 });
  send(button, 'pointerdown', { pointerId: 2 });
  return { page, pad, button, unbind };
}

describe('touch', () => {
  it.each(['pointerup', 'pointercancel'])('releases only that finger on %s, wherever it is', (type) => {
    const { page, pad, button } = touchPage();
    expect(page.tick()).toBe('right jump');
    send(page, type, { pointerId: 2, clientX: 900, clientY: 900 });
    expect(page.tick()).toBe('right');
    expect([pad.dataset.held, button.dataset.held]).toEqual(['right', undefined]);
  });

  it('follows a finger round the pad, through its middle and beyond its rim', () => {
    const { page, unbind } = touchPage();
    unbind();
    page.tick();
    const path = [
      [90, 35],
      [85, 15],
      [50, 10],
      [52, 48],
      [-200, 60],
      [20, 80],
    ];
    const seen = path.map(([clientX, clientY]) => {
      send(page, 'pointermove', { pointerId: 1, clientX, clientY });
      return page.tick();
    });
    expect(seen).toEqual(['right', 'right up', 'up', '', 'left', 'left down']);
  });

  it('holds a button until the last finger on it lifts', () => {
    const { page, button } = touchPage();
    send(button, 'pointerdown', { pointerId: 3 });
    send(page, 'pointerup', { pointerId: 2 });
    expect(page.ticks(2)).toEqual(['right jump', 'right jump']);
  });

  it('lets go of everything on blur', () => {
    const { page, pad } = touchPage();
    send(page, 'blur');
    send(page, 'pointermove', { pointerId: 1, clientX: 10, clientY: 50 });
    expect([page.tick(), pad.dataset.held]).toEqual(['', undefined]);
  });

  it('lets go of an unbound element, and no longer hears it', () => {
    const { page, button, unbind } = touchPage();
    page.tick();
    unbind();
    send(button, 'pointerdown', { pointerId: 4 });
    expect(page.tick()).toBe('right');
  });
});

it('reports each change of the device in use', () => {
  const page = new FakePage();
  const devices: string[] = [page.input.device];
  page.input.onDevice((device) => devices.push(device));
  send(page, 'pointerdown', { pointerType: 'touch' });
  send(page, 'pointerdown', { pointerType: 'touch' });
  const pad = page.plugIn();
  pad.axes[0] = 0.1;
  page.input.poll();
  expect(page.input.device).toBe('touch');
  pad.buttons[3].pressed = true;
  page.input.poll();
  page.tap('KeyQ');
  expect(devices).toEqual(['keyboard', 'touch', 'pad', 'keyboard']);
});
