// @vitest-environment happy-dom
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { mountUi } from '../../test/mount';
import { button, createScreenStack, type Effect, element, openDialog } from '..';

function setUp(reducedMotion = false) {
  const mounted = mountUi(reducedMotion);
  const log: string[] = [];
  const alive = new Set<object>();
  const playing = new Set<object>();
  const onPress = vi.fn();
  const screen = (name: string) => () => {
    const made = {
      name,
      element: element('div', {}, ...['a', 'b'].map((label) => button(mounted.ui, { label, onPress }))),
      onShow: () => log.push(`show ${name}`),
      onHide: () => log.push(`hide ${name}`),
      dispose() {
        log.push(`dispose ${name}`);
        expect(alive.delete(made)).toBe(true);
      },
    };
    alive.add(made);
    return made;
  };
  const effect = (ms: number): Effect => ({
    ms,
    play() {
      const token = {};
      playing.add(token);
      return () => playing.delete(token);
    },
  });
  return { ...mounted, screens: createScreenStack(mounted.ui), screen, effect, log, alive, playing, onPress };
}

it('makes the next screen only when the exit is over', () => {
  const { screens, screen, effect, clock, log } = setUp();
  screens.go(screen('title'));
  screens.go(screen('map'), { exit: effect(300) });
  clock.advance(299);
  expect(log).toEqual(['show title', 'hide title']);
  clock.advance(1);
  expect(log.slice(2)).toEqual(['dispose title', 'show map']);
});

it('takes no press during an exit, and takes one during an entrance', () => {
  const { screens, screen, effect, clock, key, onPress } = setUp();
  screens.go(screen('title'));
  screens.go(screen('map'), { exit: effect(300), entrance: effect(900) });
  key('Enter');
  clock.advance(300);
  expect(onPress).not.toHaveBeenCalled();
  key('Enter');
  clock.advance(400);
  expect(onPress).toHaveBeenCalledOnce();
});

it('keeps the old screen through its farewell', async () => {
  const { screens, screen, effect, clock, alive } = setUp();
  screens.go(screen('title'));
  const done = screens.go(screen('map'), { farewell: effect(500), entrance: effect(500) });
  expect([screens.top?.name, alive.size]).toEqual(['map', 2]);
  clock.advance(500);
  await done;
  expect(alive.size).toBe(1);
});

it('gives the focus back to an uncovered screen', () => {
  const { screens, screen, root } = setUp();
  screens.go(screen('pause'));
  const second = root.querySelectorAll('button')[1];
  second.focus();
  screens.push(screen('options'));
  expect(document.activeElement).not.toBe(second);
  screens.pop();
  expect(document.activeElement).toBe(second);
});

it('drops a press whose screen is left during the blink, and closes its dialogs', () => {
  const { ui, screens, screen, clock, key, onPress, root } = setUp();
  screens.go(screen('title'));
  key('Enter');
  screens.go(screen('map'));
  clock.advance(400);
  expect(onPress).not.toHaveBeenCalled();
  openDialog(ui, { title: 'Locked', body: [], actions: [{ label: 'Back' }] });
  screens.go(screen('title'));
  expect(root.querySelector('[role=dialog], [inert]')).toBeNull();
});

it('fades in place of any effect with reduced motion', () => {
  const { screens, screen, effect, playing } = setUp(true);
  const made = screen('title')();
  const animate = vi.fn();
  made.element.animate = animate;
  screens.go(() => made, { entrance: effect(600) });
  expect(playing.size).toBe(0);
  expect(animate.mock.calls[0][0]).toEqual({ opacity: [0, 1] });
});

it('ends with one live screen and nothing left over, however changes interrupt each other', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('go', 'fly', 'push', 'pop'), fc.nat(400)), { maxLength: 15 });
  fc.assert(
    fc.property(steps, (script) => {
      const { screens, screen, effect, clock, alive, playing, root } = setUp();
      screens.go(screen('first'));
      for (const [kind, wait] of script) {
        if (kind === 'go') screens.go(screen(kind), { exit: effect(200), entrance: effect(300) });
        if (kind === 'fly') screens.go(screen(kind), { farewell: effect(300), entrance: effect(300) });
        if (kind === 'push') screens.push(screen(kind), effect(100));
        if (kind === 'pop') screens.pop(effect(100));
        clock.advance(wait);
        expect(root.querySelectorAll('.ui-screen:not([inert])').length).toBeLessThan(2);
      }
      clock.advance(1000);
      expect([...root.querySelectorAll('.ui-screen:not([inert])')]).toEqual([screens.top?.element]);
      expect(root.querySelectorAll('.ui-screen')).toHaveLength(alive.size);
      expect([playing.size, clock.pending]).toEqual([0, 0]);
    }),
    { seed: 1, numRuns: 40 },
  );
});
