import '@fontsource/handjet/700.css';
import '@fontsource/tiny5';
import '@lostgame/ui/style.css';
import './shell/theme.css';
import { startShell } from './shell/shell';

async function start(): Promise<void> {
  const debugging = new URLSearchParams(location.search).has('debug');
  const debug = debugging ? await import('./debug') : undefined;
  const shell = await startShell();
  debug?.installDebug(shell);
}

// Not awaited here: lazy chunks import from this one, and would wait for it for ever.
void start();
