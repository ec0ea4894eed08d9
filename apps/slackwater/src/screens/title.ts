// The title and the panels that open from it. Behind them the bot's replay of a harbour plays.
import { decodeReplay } from '@lostgame/engine';
import { button, element, fadeIn, flyIn, type Screen } from '@lostgame/ui';
import demo from '../../replays/the-race.replay?raw';
import { recordName } from '../platform/save';
import { type Crew, starsFor } from '../rules/harbour';
import { LEVELS } from '../rules/levels';
import type { Game } from './game';
import { howToPlay } from './how-to-play';
import { backButton, formatTime, panel, stars, volumeSliders } from './widgets';

/** How long the demonstration rests before it starts again. */
const DEMO_REST_TICKS = 150;

function runDemo(game: Game): void {
  const { inputs } = decodeReplay(demo, 'the-race.replay');
  const replay = [...inputs, ...Array<number>(DEMO_REST_TICKS).fill(0)];
  game.startSession(LEVELS.indexOf('the-race'), { crew: 1, replay, onEnd: () => runDemo(game) });
}

/** The list of harbours. Each opens when the one before it has been won. */
function harbours(game: Game): Screen {
  const best = (id: string): number | undefined => game.save.data.best[recordName(id, game.crew)];
  const next = LEVELS.findIndex((id) => !best(id));
  const rows = game.levels.map(({ harbour }, level) => {
    const ticks = best(harbour.id);
    const name = element('span', 'name', `${level + 1}. ${harbour.name}`);
    if (next >= 0 && level > next) return element('div', 'harbour closed', name, 'Closed');
    const label = [name, ticks ? `${formatTime(ticks)} s` : '', stars(ticks ? starsFor(harbour, ticks) : 0)];
    return button(game.ui, {
      label,
      className: 'harbour',
      isDefault: level === Math.max(0, next),
      onPress: () => game.play(level),
    });
  });
  const isPair = game.crew === 2;
  const helms = 'A pad each, or WASD and Space (yellow) and the arrows and Enter (green).';
  return panel(
    'harbours',
    isPair ? 'Two tugs' : 'Harbours',
    isPair && element('p', {}, helms),
    ...rows,
    backButton(game),
  );
}

/** Goes to the title. */
export function showTitle(game: Game): void {
  const { ui, screens, save } = game;
  const open = (make: (game: Game) => Screen) => () => screens.push(() => make(game), flyIn(350));
  const sail = (crew: Crew) => (): void => {
    game.crew = crew;
    if (crew === 1 && !save.data.best[LEVELS[0]]) game.play(0);
    else open(harbours)();
  };
  const letters = [...'Slackwater'].map((letter, index) => element('span', { style: `--index: ${index}` }, letter));
  const menu = element(
    'nav',
    {},
    button(ui, { label: 'Set sail', isDefault: true, onPress: sail(1) }),
    button(ui, { label: 'Two players', onPress: sail(2) }),
    button(ui, { label: 'How to play', onPress: open(howToPlay) }),
    button(ui, {
      label: 'Sound',
      onPress: open(() => panel('sound', 'Sound', ...volumeSliders(game), backButton(game))),
    }),
  );
  const logo = element('h1', { class: 'logo', 'aria-label': 'Slackwater' }, ...letters);
  const story = element('p', 'story', 'A storm has set the festival adrift. One small tug can bring it home.');
  const warning = save.problem && element('p', 'story', `There is a problem with the saved game (${save.problem}).`);
  runDemo(game);
  game.audio.playMusic('waltz');
  screens.go(() => ({ name: 'title', element: element('div', 'centred title', logo, story, menu, warning) }), {
    entrance: fadeIn(),
  });
}
