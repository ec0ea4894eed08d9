// A harbour in play, and its pause panel.
import type { InputFrame } from '@lostgame/engine';
import { type InputSource, joinPlayers } from '@lostgame/engine/input';
import { button, element, fadeIn, flyIn, type Screen } from '@lostgame/ui';
import { Ended } from '../rules/run';
import { drawFireworks } from '../view/effects';
import { playSounds } from '../view/sound';
import type { Game } from './game';
import { howToPlay } from './how-to-play';
import { createHud } from './hud';
import { showResults } from './results';
import { panel, volumeSliders } from './widgets';

function pausePanel(game: Game, level: number): Screen {
  const { ui, screens, scenes } = game;
  const resume = button(ui, { label: 'Carry on', isDefault: true, isBack: true, onPress: () => screens.pop() });
  const others = [
    button(ui, { label: 'Restart', onPress: () => play(game, level) }),
    button(ui, { label: 'How to play', onPress: () => screens.push(() => howToPlay(game), flyIn(250)) }),
    button(ui, { label: 'Quit', onPress: game.showTitle }),
  ];
  // An empty scene on top stops the harbour's ticks and hands the keys to the menu.
  scenes.push(() => ({}));
  return panel('pause', 'Paused', resume, ...volumeSliders(game), element('nav', {}, ...others));
}

/** For two players. The input that hears every device is switched with theirs, since it pauses and feeds the menus. */
function pairInput({ input, pairInputs }: Game): InputSource<InputFrame> {
  const joined = joinPlayers([...pairInputs, input]);
  return { ...joined, sample: (stage) => joined.sample(stage).slice(0, 2) };
}

/** Starts a harbour. */
export function play(game: Game, level: number): void {
  const { ui, screens, scenes, input, audio, crew } = game;
  const session = game.startSession(level, { crew, input: crew === 1 ? input : pairInput(game) }, (context) => {
    const { view } = context;
    playSounds(view, audio);
    view.system('present', ui.refresh);
    view.on(Ended, (outcome) => {
      if (outcome === 'won' || outcome === 'late') view.onDispose(showResults(game, level, session));
      if (outcome === 'won' && level === game.levels.length - 1) drawFireworks(context, () => audio.play('firework'));
    });
  });
  const hud = createHud(game, session.world, game.levels[level].harbour);
  const pause = (): void => {
    if (input.enabled) screens.push(() => pausePanel(game, level), flyIn(250));
  };
  const stopListening = input.onPress('pause', pause);
  // Turning a phone upright brings up the portrait guard, so that pauses too.
  const upright = matchMedia('(orientation: portrait)');
  const life = new AbortController();
  window.addEventListener('blur', pause, life);
  upright.addEventListener('change', pause, life);

  const screen: Screen = {
    name: 'play',
    element: hud.element,
    onShow: () => scenes.size > 1 && scenes.pop(),
    dispose(): void {
      life.abort();
      stopListening();
      hud.unbind();
    },
  };
  audio.playMusic('jig');
  audio.play('horn');
  screens.go(() => screen, { entrance: fadeIn() });
}
