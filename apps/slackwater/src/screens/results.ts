// What follows an attempt: its result, and after the last harbour the ending.
import type { Session } from '@lostgame/engine/app';
import { button, element, fadeIn, flyIn, type Screen } from '@lostgame/ui';
import { recordName } from '../platform/save';
import { starsFor } from '../rules/harbour';
import { Run } from '../rules/run';
import type { Game } from './game';
import { formatTime, icon, panel, stars } from './widgets';

/** Time to watch the last load land. */
const RESULTS_DELAY_MS = 900;

function showEnding(game: Game): void {
  const { ui, audio, levels, save } = game;
  const times = levels.map(({ harbour }) => save.data.best[recordName(harbour.id, game.crew)] ?? Infinity);
  const earned = levels.reduce((sum, { harbour }, level) => sum + starsFor(harbour, times[level]), 0);
  const ending = panel(
    'ending',
    'All ashore!',
    element('p', {}, 'The lanterns are lit, the band is tuning up, and the first rocket is for the tug.'),
    element(
      'p',
      'total',
      icon('star'),
      `${earned} of ${3 * levels.length}, in ${formatTime(times.reduce((sum, ticks) => sum + ticks))} s`,
    ),
    button(ui, { label: 'Thank you for sailing', isDefault: true, onPress: game.showTitle }),
  );
  audio.playMusic('waltz');
  game.screens.go(() => ending, { entrance: fadeIn(1200) });
}

/** Saves a win, and soon shows how the attempt went. Returns the function that cancels showing it. */
export function showResults(game: Game, level: number, session: Pick<Session, 'world' | 'edited'>): () => void {
  const { ui, screens, save, levels } = game;
  const { harbour } = levels[level];
  const { status, ticks } = session.world.resource(Run);
  const won = status === 'won';
  const name = recordName(harbour.id, game.crew);
  const before = save.data.best[name] ?? Infinity;
  const counts = won && !session.edited;
  if (counts)
    save.update((data) => ({
      ...data,
      best: { ...data.best, [name]: Math.min(ticks, data.best[name] ?? ticks) },
    }));

  const next = (): void => (level + 1 < levels.length ? game.play(level + 1) : showEnding(game));
  const choices = element(
    'nav',
    {},
    won && button(ui, { label: 'Sail on', isDefault: true, onPress: next }),
    button(ui, { label: 'Again', isDefault: !won, onPress: () => game.play(level) }),
    button(ui, { label: 'Quit', onPress: game.showTitle }),
  );
  const record = !counts
    ? 'Edited, so not saved.'
    : ticks < before
      ? 'A new best time!'
      : `Your best is ${formatTime(before)} s.`;
  const victory = (): Screen =>
    panel(
      'results',
      'Cargo landed!',
      stars(starsFor(harbour, ticks)),
      element('p', 'total', `${formatTime(ticks)} s`),
      element('p', {}, record),
      element('p', 'targets', `Two stars: ${harbour.silver} s. Three stars: ${harbour.gold} s.`),
      choices,
    );
  const defeat = (): Screen =>
    panel('results', 'The tide is out', element('p', {}, 'It will be back in a moment.'), choices);
  for (const input of [game.input, ...game.pairInputs]) input.setEnabled(false);
  game.audio.duck(0.3, 2.5);
  return ui.clock.after(RESULTS_DELAY_MS, () => screens.push(won ? victory : defeat, flyIn(450)));
}
