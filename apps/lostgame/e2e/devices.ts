// A player with one device and no other. Each can press any key, choose a button, go back, pause and work the controls.
import { expect, keyboardControls } from './game';
import { button, settled } from './menus';

/** The standard pad's button for each action, in the order of their bits. */
const PAD_BUTTONS = [14, 15, 12, 13, 0, 2, 1, 3, 5];
const DIRECTIONS = ['Left', 'Right', 'Up', 'Down'];
const TOUCH_BUTTONS = ['Jump', 'Attack', 'Skill', 'Switch skill', 'Dash'];

/** The two directions from the focus toward `target`, the longer way first. None once it has the focus. */
function waysTo(target) {
  if (target === document.activeElement) return [];
  const [from, to] = [document.activeElement, target].map((control) => control.getBoundingClientRect());
  const across = to.left + to.right > from.left + from.right ? 1 : 0;
  const along = to.top + to.bottom > from.top + from.bottom ? 3 : 2;
  return to.top >= from.bottom || to.bottom <= from.top ? [along, across] : [across, along];
}

/** Walks the focus to a control. */
async function steerTo(target, move) {
  for (let moves = 0; ; moves++) {
    const [way] = await target.evaluate(waysTo);
    if (way === undefined) return;
    expect(moves, `moves toward ${target}`).toBeLessThan(20);
    await move(way);
  }
}

function focusDevice(page, { move, confirm, back, pause, set }) {
  return {
    set,
    back,
    pause,
    anything: confirm,
    async choose(target) {
      await steerTo(typeof target === 'string' || target instanceof RegExp ? button(page, target) : target, move);
      await confirm();
    },
    async turnDown(slider) {
      await steerTo(slider, move);
      await move(0);
    },
  };
}

export function keyboard(page) {
  const tap = (key) => () => page.keyboard.press(key);
  const move = (way) => page.keyboard.press(`Arrow${DIRECTIONS[way]}`);
  const set = keyboardControls(page);
  return focusDevice(page, { move, confirm: tap('Enter'), back: tap('Escape'), pause: tap('KeyP'), set });
}

/** Runs in the page. A tapped button is down for exactly one reading, however slow the frames are. */
function plugInPad({ mapping, count }) {
  const held = new Set();
  const readings = [];
  navigator.getGamepads = () => {
    const { tapped, done } = readings.shift() ?? {};
    done?.();
    const buttons = Array.from({ length: count }, (_, index) => ({ pressed: held.has(index) || index === tapped }));
    return [null, { id: 'Test pad', index: 1, connected: true, mapping, axes: [0, 0, 0, 0], buttons }];
  };
  window.testPad = {
    set: (index, down) => void (down ? held.add(index) : held.delete(index)),
    tap: (tapped) => new Promise((done) => readings.push({}, { tapped }, { done })),
  };
}

/** Call it before the page loads. */
export async function pad(page, layout = { mapping: 'standard', count: 17 }) {
  await page.addInitScript(plugInPad, layout);
  const tap = (index) => page.evaluate((one) => testPad.tap(one), index);
  const hold = (index, down) => page.evaluate((change) => testPad.set(...change), [index, down]);
  const device = focusDevice(page, {
    move: (way) => tap(PAD_BUTTONS[way]),
    confirm: () => tap(0),
    back: () => tap(1),
    pause: () => tap(9),
    set: (bit, down) => hold(PAD_BUTTONS[bit], down),
  });
  return { ...device, tap, hold };
}

/** Real touches. One thumb slides round the direction pad, and a finger lies ready over each button. */
export async function touch(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, point) => session.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  const centres = new Map();
  const directions = new Set();
  let thumb: object | undefined;
  let queue = Promise.resolve();

  async function centreOf(name) {
    if (!centres.has(name)) {
      const { x, y, width, height } = await page
        .locator('.touch-controls')
        .getByLabel(name, { exact: true })
        .boundingBox();
      centres.set(name, { x: x + width / 2, y: y + height / 2 });
    }
    return centres.get(name);
  }

  async function slideThumb() {
    const { x, y } = await centreOf('Move');
    const lean = (less, more) => 45 * (directions.has(more) - directions.has(less));
    const was = thumb;
    thumb = directions.size > 0 ? { id: 0, x: x + lean(0, 1), y: y + lean(2, 3) } : undefined;
    if (thumb) await send(was ? 'touchMove' : 'touchStart', thumb);
    else if (was) await send('touchEnd', was);
  }

  async function set(bit, down) {
    if (bit < DIRECTIONS.length) directions[down ? 'add' : 'delete'](bit);
    const work = async () => {
      if (bit < DIRECTIONS.length) await slideThumb();
      else await send(down ? 'touchStart' : 'touchEnd', { id: bit, ...(await centreOf(TOUCH_BUTTONS[bit - 4])) });
    };
    queue = queue.then(work);
    await queue;
  }

  return {
    set,
    /** The system takes every touch away. */
    cancel: () => session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] }),
    anything: () => page.touchscreen.tap(300, 200),
    back: () => button(page, 'Back').tap(),
    pause: () => button(page, 'Pause').tap(),
    choose: (target) => (typeof target === 'string' || target instanceof RegExp ? button(page, target) : target).tap(),
    async turnDown(slider) {
      await settled(page);
      await slider.locator('.ui-track').tap();
    },
  };
}
