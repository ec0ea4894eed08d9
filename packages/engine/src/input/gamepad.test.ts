import { describe, expect, it } from 'vitest';
import { rebind } from './bindings';
import { BINDINGS, FakePage, send } from './page.fixture';

describe('a standard pad', () => {
  it('keeps a press that one frame saw for the next tick', () => {
    const page = new FakePage();
    const pad = page.plugIn();
    pad.buttons[0].pressed = true;
    page.input.poll();
    pad.buttons[0].pressed = false;
    page.input.poll();
    expect(page.ticks(2)).toEqual(['jump', '']);
  });

  it('ignores stick drift, and does not chatter at the edge of the dead zone', () => {
    const page = new FakePage();
    const pad = page.plugIn();
    const seen = [0.2, 0.45, 0.55, 0.45, 0.55, 0.3, -0.9].map((lean) => {
      pad.axes[0] = lean;
      return page.tick();
    });
    expect(seen).toEqual(['', '', 'right', 'right', 'right', '', 'left']);
  });

  it('lets go when unplugged, while another pad goes on', () => {
    const page = new FakePage();
    page.plugIn().buttons[0].pressed = true;
    page.plugIn().buttons[14].pressed = true;
    expect(page.tick()).toBe('left jump');
    page.pads[1] = null;
    expect(page.tick()).toBe('left');
  });

  it('reaches menus while play is disabled, and that press never jumps', () => {
    const page = new FakePage();
    const heard: string[] = [];
    page.input.onControl(({ control, down }) => heard.push(`${control} ${down}`));
    page.input.setEnabled(false);
    const pad = page.plugIn();
    pad.buttons[0].pressed = true;
    page.input.poll();
    page.input.setEnabled(true);
    expect(page.tick()).toBe('');
    pad.buttons[0].pressed = false;
    page.input.poll();
    expect(heard).toEqual(['button0 true', 'button0 false']);
  });

  it('lets go on blur', () => {
    const page = new FakePage();
    page.plugIn().buttons[0].pressed = true;
    page.tick();
    send(page, 'blur');
    expect(page.tick()).toBe('');
  });
});

describe('a pad with an unknown layout', () => {
  it('can be rebound with eleven buttons and triggers that rest at -1', async () => {
    const page = new FakePage();
    const pad = page.plugIn('', 11, [0, 0, -1, 0, 0, -1, 0, 0]);
    const captured = page.input.capture('pad');
    expect(page.tick()).toBe('');
    pad.axes[5] = 1;
    page.input.poll();
    expect(await captured).toBe('axis5+');
    page.input.setBindings(rebind(BINDINGS, 'pad', 'jump', 0, await captured));
    pad.axes[5] = -1;
    expect(page.tick()).toBe('');
    pad.axes[5] = 1;
    expect(page.tick()).toBe('jump');
  });

  it('has its hat switch read as a d-pad', () => {
    const page = new FakePage();
    const pad = page.plugIn('', 12, [0, 0, 9 / 7]);
    const seen = [9 / 7, -1, -5 / 7, 1 / 7, 5 / 7, 9 / 7].map((hat) => {
      pad.axes[2] = hat;
      return page.tick();
    });
    expect(seen).toEqual(['', 'up', 'right up', 'down', 'left', '']);
  });
});

it.each([
  ['forbidden', () => expect.fail('SecurityError')],
  ['missing', undefined],
])('plays by keyboard where pads are %s', (_, getGamepads) => {
  const page = new FakePage({ getGamepads });
  page.keyDown('Space');
  expect(page.tick()).toBe('jump');
});
