import { element, type Screen } from '@lostgame/ui';
import { withControls } from '../platform/controls';
import type { Game } from './game';
import { backButton, icon, panel } from './widgets';

/** The rules, in the words of the device in use. */
export function howToPlay(game: Game): Screen {
  const lines = [
    ['tug', 'Steer with {steer}. The tug turns and goes that way.'],
    ['container', 'Shove each load into the berth that shows its picture.'],
    ['barrel', '{hook} throws the tow line. Press it again to let a load fly.'],
    ['mine', 'Mines and whirlpools sink you. Hold {rewind} to turn back time.'],
    ['star', 'Finish before the tide goes out. Be quick for three stars.'],
  ];
  const items = lines.flatMap(([picture, text]) => [
    icon(picture),
    element('p', {}, () => withControls(game.input, game.crew, text)),
  ]);
  return panel('how-to-play', 'How to play', element('div', 'lessons', ...items), backButton(game));
}
