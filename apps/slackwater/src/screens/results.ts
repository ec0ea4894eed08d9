// What follows an attempt: its result, and after the last harbour the ending.
import { button, element, fadeIn, flyIn, type Screen } from '@lostgame/ui';
import type { Game, Run } from '../game';
import { starsFor } from '../rules/harbour';
import { Voyage } from '../rules/voyage';
import { board, formatTime, icon, stars } from './parts';
import { play } from './play';
import { showTitle } from './title';

/** Time to watch the last load land. */
const RESULTS_DELAY_MS = 900;

function showEnding(game: Game): void {
  const { ui, audio, levels, save } = game;
  const times = levels.map(({ harbour }) => save.data.best[harbour.id] ?? Infinity);
  const earned = levels.reduce((sum, { harbour }, level) => sum + starsFor(harbour, times[level]), 0);
  const ending = board(
    'ending',
    'All ashore!',
    element('p', {}, 'The lanterns are lit, the band is tuning up, and the first rocket is for the tug.'),
    element(
      'p',
      'total',
      icon('star'),
      `${earned} of ${3 * levels.length}, in ${formatTime(times.reduce((sum, ticks) => sum + ticks))} s`,
    ),
    button(ui, { label: 'Thank you for sailing', isDefault: true, onPress: () => showTitle(game) }),
  );
  audio.playMusic('waltz');
  game.screens.go(() => ending, { entrance: fadeIn(1200) });
}

/** Saves a win, and soon shows how the attempt went. Returns the function that calls that off. */
export function showResults(game: Game, level: number, run: Run): () => void {
  const { ui, screens, save, levels } = game;
  const { harbour } = levels[level];
  const { status, ticks } = run.world.resource(Voyage);
  const won = status === 'won';
  const before = save.data.best[harbour.id] ?? Infinity;
  const counts = won && !run.debug?.edited;
  if (counts)
    save.update((data) => ({
      ...data,
      best: { ...data.best, [harbour.id]: Math.min(ticks, data.best[harbour.id] ?? ticks) },
    }));

  const onward = (): void => (level + 1 < levels.length ? play(game, level + 1) : showEnding(game));
  const choices = element(
    'nav',
    {},
    won && button(ui, { label: 'Sail on', isDefault: true, onPress: onward }),
    button(ui, { label: 'Again', isDefault: !won, onPress: () => play(game, level) }),
    button(ui, { label: 'Quit', onPress: () => showTitle(game) }),
  );
  const record = !counts
    ? 'Edited, so not saved.'
    : ticks < before
      ? 'A new best time!'
      : `Your best is ${formatTime(before)} s.`;
  const victory = (): Screen =>
    board(
      'results',
      'Cargo landed!',
      stars(starsFor(harbour, ticks)),
      element('p', 'total', `${formatTime(ticks)} s`),
      element('p', {}, record),
      element('p', 'targets', `Two stars: ${harbour.silver} s. Three stars: ${harbour.gold} s.`),
      choices,
    );
  const defeat = (): Screen =>
    board('results', 'The tide is out', element('p', {}, 'It will be back in a moment.'), choices);
  game.input.setEnabled(false);
  game.audio.duck(0.3, 2.5);
  return ui.clock.after(RESULTS_DELAY_MS, () => screens.push(won ? victory : defeat, flyIn(450)));
}
