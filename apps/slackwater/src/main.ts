import '@fontsource/jersey-10/latin-400.css';
import '@lostgame/ui/style.css';
import './screens/theme.css';
import './screens/hud.css';
import { createPortraitGuard, element } from '@lostgame/ui';
import { createGame } from './screens/game';
import { play } from './screens/play';
import { showTitle } from './screens/title';

function showError(error: unknown): void {
  console.error(error);
  const retry = element('a', { href: '' }, 'Try again');
  document.body.append(
    element(
      'div',
      { class: 'failure', role: 'alert' },
      element('h1', {}, 'Run aground'),
      element('p', {}, String(error)),
      retry,
    ),
  );
}

createGame({ showTitle, play }, showError)
  .then((game) => {
    game.showTitle();
    createPortraitGuard(game.ui, { lines: ['Turn your screen sideways to sail.'] });
  })
  .catch(showError);
