// What is laid over a harbour in play. Its text and attributes are live: `ui.refresh` reads them from the world.
import { TICKS_PER_SECOND, type WorldReader } from '@lostgame/engine';
import { element } from '@lostgame/ui';
import { type Action, withControls } from '../platform/controls';
import { Afloat } from '../rules/afloat';
import { Cargo, Hoisted } from '../rules/cargo';
import { type Harbour, starsFor } from '../rules/harbour';
import { Run } from '../rules/run';
import type { Game } from './game';
import { formatTime, icon } from './widgets';

const HINT_SECONDS = 9;
const REMINDER = 'Stuck? {hook} throws the tow line, and {rewind} turns back time.';
const WRECKS: Readonly<Record<string, string | undefined>> = {
  mined: 'A mine! Hold {rewind} to rewind.',
  swallowed: 'Down the whirlpool! Hold {rewind} to rewind.',
};

/** The clock, the loads, a hint and the touch controls. Call `unbind` when it goes. */
export function createHud(
  { input, pairInputs, crew }: Game,
  world: WorldReader,
  harbour: Harbour,
): { element: HTMLElement; unbind: () => void } {
  const run = world.resource(Run);
  const loads: HTMLElement[] = [];
  world.each([Afloat, Cargo], ({ model }, _cargo, load) => {
    loads.push(element('span', { 'data-landed': () => world.has(load, Hoisted) }, icon(model)));
  });
  const clock = element(
    'div',
    {
      class: 'badge clock',
      'data-stars': () => starsFor(harbour, run.ticks),
      'data-late': () => run.tide - run.ticks < 10 * TICKS_PER_SECOND,
    },
    element('span', 'time', () => formatTime(run.ticks)),
    element('span', 'stars', icon('star'), icon('star'), icon('star')),
    element('span', { class: 'tide', style: () => `--left: ${(1 - run.ticks / run.tide).toFixed(2)}` }, 'Tide'),
  );
  const message = (): string => {
    if (run.status !== 'sailing') return WRECKS[run.status] ?? '';
    const seconds = world.tick / TICKS_PER_SECOND;
    if (seconds < HINT_SECONDS) return harbour.hint;
    return seconds > harbour.silver && seconds < harbour.silver + HINT_SECONDS ? REMINDER : '';
  };
  const hint = element('p', { class: 'badge hint', role: 'status', 'data-wreck': () => run.status in WRECKS }, () =>
    withControls(input, crew, message()),
  );

  const wheel = element('div', 'touch wheel');
  // Of two players, the first has the touch controls.
  const helm = crew === 1 ? input : pairInputs[0];
  const unbinders = [helm.bindDirections(wheel, { left: 'left', right: 'right', up: 'up', down: 'down' })];
  const key = (action: Action, className: string, label: string): HTMLElement => {
    const made = element('div', className, label);
    unbinders.push(action === 'pause' ? input.bindButton(made, action) : helm.bindButton(made, action));
    return made;
  };
  const hud = element(
    'div',
    { class: 'hud', 'data-device': () => input.device, 'data-rewinding': () => world.rewinding },
    element(
      'header',
      {},
      element('div', 'badge loads', harbour.name, ...loads),
      clock,
      key('pause', 'badge pause-key', 'II'),
    ),
    ...[hint, wheel, key('rewind', 'touch rewind', 'Rewind'), key('hook', 'touch hook', 'Hook')],
  );
  return { element: hud, unbind: () => unbinders.forEach((unbind) => void unbind()) };
}
