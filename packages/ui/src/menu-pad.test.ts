import { expect, it } from 'vitest';
import { createMenuPad } from './menu-pad';
import { createManualClock } from './time/clock';

function setUp() {
  const clock = createManualClock();
  const commands: string[] = [];
  const hear = createMenuPad({ clock, command: (command) => commands.push(command) });
  const set = (control: string, down: boolean) => hear({ device: 'pad', control, down });
  return { clock, commands, set };
}

it('repeats a held direction until it is let go', () => {
  const { clock, commands, set } = setUp();
  set('axis1+', true);
  clock.advance(300);
  expect(commands).toEqual(['down']);
  clock.advance(300);
  set('axis1+', false);
  clock.advance(2000);
  expect(commands).toEqual(['down', 'down', 'down']);
});

it('never repeats confirm or back', () => {
  const { clock, commands, set } = setUp();
  set('button0', true);
  set('button1', true);
  clock.advance(2000);
  expect(commands).toEqual(['confirm', 'back']);
});
