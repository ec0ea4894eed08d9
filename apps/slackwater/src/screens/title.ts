// The title and the boards that open from it. Behind them the bot's replay of a harbour plays.
import { decodeReplay } from '@lostgame/engine';
import { button, element, fadeIn, flyIn, type Screen } from '@lostgame/ui';
import demo from '../../replays/the-race.replay?raw';
import { withControls } from '../controls';
import type { Game } from '../game';
import { LEVELS } from '../levels';
import { starsFor } from '../rules/harbour';
import { board, formatTime, icon, stars, volumeSliders } from './parts';
import { play } from './play';

/** How long the demonstration rests before it starts again. */
const DEMO_REST_TICKS = 150;

function runDemo(game: Game): void {
  const { inputs } = decodeReplay(demo, 'the-race.replay');
  const { world } = game.launch(
    LEVELS.indexOf('the-race'),
    { sample: (): number => inputs[world.tick] ?? 0 },
    ({ view }) => {
      view.system('present', () => view.world.tick > inputs.length + DEMO_REST_TICKS && runDemo(game));
    },
  );
}

/** A Back button. */
function back({ ui, screens }: Game): HTMLElement {
  return button(ui, { label: 'Back', isBack: true, onPress: () => screens.pop() });
}

/** The list of harbours. Each opens when the one before it has been won. */
function harbours(game: Game): Screen {
  const { best } = game.save.data;
  const next = LEVELS.findIndex((id) => !best[id]);
  const rows = game.levels.map(({ harbour }, level) => {
    const ticks = best[harbour.id];
    const name = element('span', 'name', `${level + 1}. ${harbour.name}`);
    if (next >= 0 && level > next) return element('div', 'harbour closed', name, 'Closed');
    const label = [name, ticks ? `${formatTime(ticks)} s` : '', stars(ticks ? starsFor(harbour, ticks) : 0)];
    return button(game.ui, {
      label,
      className: 'harbour',
      isDefault: level === Math.max(0, next),
      onPress: () => play(game, level),
    });
  });
  return board('harbours', 'Harbours', ...rows, back(game));
}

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
    element('p', {}, () => withControls(game.input, text)),
  ]);
  return board('how-to-play', 'How to play', element('div', 'lessons', ...items), back(game));
}

/** Goes to the title. */
export function showTitle(game: Game): void {
  const { ui, screens, save } = game;
  const open = (make: (game: Game) => Screen) => () => screens.push(() => make(game), flyIn(350));
  const isNew = Object.keys(save.data.best).length === 0;
  const letters = [...'Slackwater'].map((letter, index) => element('span', { style: `--index: ${index}` }, letter));
  const menu = element(
    'nav',
    {},
    button(ui, { label: 'Set sail', isDefault: true, onPress: isNew ? () => play(game, 0) : open(harbours) }),
    button(ui, { label: 'How to play', onPress: open(howToPlay) }),
    button(ui, { label: 'Sound', onPress: open(() => board('sound', 'Sound', ...volumeSliders(game), back(game))) }),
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
