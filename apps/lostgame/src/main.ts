import '@fontsource/handjet/700.css';
import '@fontsource/tiny5';
import '@lostgame/ui/style.css';
import './screens/shell/theme.css';
import { fromBase64 } from '@exodus/bytes/base64.js';
import digits from '../fonts/digits.ttf?inline';
import { holdRelease, storeRelease } from './platform/offline/release';
import { holdOuterPageStill } from './platform/portal/outer-page';
import { loadAhead } from './screens/load-ahead';
import { startShell } from './screens/start-shell';

const noStart = document.querySelector('.no-start');

async function start(): Promise<void> {
  noStart?.remove();
  holdRelease();
  holdOuterPageStill();
  // Of two faces that have a character, the later one draws it.
  document.fonts.add(new FontFace('Tiny5', fromBase64(digits.split(',')[1]), { unicodeRange: 'U+34, U+36, U+38-39' }));
  // Not `DEV`, which a build also has if NODE_ENV happens to be set.
  const debugging = import.meta.hot !== undefined || new URLSearchParams(location.search).has('debug');
  const debug = debugging ? await import('./debug') : undefined;
  const shell = await startShell();
  debug?.installDebug(shell);
  void loadAhead(shell, () => void (debugging || storeRelease()));
}

/** There are no menus yet to say it with. */
function showNoStart(error: unknown): void {
  console.error(error);
  if (!noStart) return;
  noStart.querySelector('p')?.replaceChildren(`Lost Stars could not start. ${String(error)}`);
  noStart.toggleAttribute('data-failed', true);
  document.body.replaceChildren(noStart);
}

// Not awaited here: lazy chunks import from this one, and would wait for it for ever.
start().catch(showNoStart);
