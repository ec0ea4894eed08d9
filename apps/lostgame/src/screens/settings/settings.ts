// The settings screen, shown at start-up and as Options from the title and from the pause menu.
import { button, type Child, element, fadeOut, selector, slider, tabs, toggle } from '@lostgame/ui';
import { chooseLanguage, LANGUAGE_NAMES, LANGUAGES } from '../../platform/language/languages';
import type { Assists } from '../../rules/run/outcome';
import { art } from '../parts/art';
import { backButton, flying, footer, heading, page } from '../parts/page';
import type { GameScreen, Menus } from '../shell/menus';
import { controlsPage } from './controls-page';
import { savePage } from './save-page';
import './settings.css';

function generalPage({ ui, save, t }: Menus): Child[] {
  const volumes = (['master', 'music', 'effects'] as const).map((bus) =>
    slider(ui, {
      label: () => t(`settings.${bus}`),
      get: () => save.settings.volume[bus],
      set: (level) => save.changeSettings(({ volume }) => ({ volume: { ...volume, [bus]: level } })),
    }),
  );
  return [
    selector(ui, {
      label: () => t('settings.language'),
      choices: LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
      get: () => chooseLanguage(save.settings.language, navigator.languages),
      set: (language) => save.changeSettings({ language }),
    }),
    ...volumes,
    toggle(ui, {
      label: () => t('settings.startup'),
      get: () => save.settings.showAtStartup,
      set: (showAtStartup) => save.changeSettings({ showAtStartup }),
    }),
  ];
}

function displayPage({ ui, save, t, notify }: Menus): Child[] {
  async function setFullScreen(wanted: boolean): Promise<void> {
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      notify(() => t('settings.fullscreenRefused'));
    }
  }

  return [
    // An iPhone has no full screen, and a frame may be denied it.
    document.fullscreenEnabled === true &&
      toggle(ui, {
        label: () => t('settings.fullscreen'),
        get: () => Boolean(document.fullscreenElement),
        set: (wanted) => void setFullScreen(wanted),
      }),
    toggle(ui, {
      label: () => t('settings.shake'),
      get: () => save.settings.screenShake,
      set: (screenShake) => save.changeSettings({ screenShake }),
    }),
    toggle(ui, {
      label: () => t('settings.reducedMotion'),
      get: ui.reducedMotion,
      set: (reducedMotion) => save.changeSettings({ reducedMotion }),
    }),
    element('p', 'note', () => t('settings.reducedMotionNote')),
  ];
}

function assistsPage({ ui, save, t }: Menus, inLevel: boolean): Child[] {
  const change = (patch: Partial<Assists>): void =>
    save.changeSettings(({ assists }) => ({ assists: { ...assists, ...patch } }));
  const switches = (['invincible', 'longAim'] as const).map((assist) =>
    toggle(ui, {
      label: () => t(`assists.${assist}`),
      get: () => save.settings.assists[assist],
      set: (on) => change({ [assist]: on }),
    }),
  );
  return [
    slider(ui, {
      label: () => t('assists.speed'),
      min: 0.5,
      step: 0.05,
      get: () => save.settings.assists.speed,
      set: (speed) => change({ speed }),
    }),
    ...switches,
    element('p', 'note', () => t('assists.note'), art('icon-assist')),
    inLevel && element('p', 'note', () => t('assists.restart')),
  ];
}

export function settingsScreen(menus: Menus, from: 'logo' | 'title' | 'pause'): GameScreen {
  const { ui, flow, t } = menus;

  function leave(): void {
    if (from === 'pause') flow.uncover(fadeOut(120));
    else void flow.go(from === 'logo' ? { screen: 'studio' } : { screen: 'title', focus: 'options' });
  }

  const controls = controlsPage(menus);
  const pages = tabs(ui, [
    { label: () => t('settings.general'), content: generalPage(menus) },
    { label: () => t('settings.display'), content: displayPage(menus) },
    { label: () => t('settings.controls'), content: controls.content },
    { label: () => t('settings.assists'), content: assistsPage(menus, from === 'pause') },
    { label: () => t('settings.save'), content: savePage(menus) },
  ]);
  const title = heading(() => t('settings.title'));
  const onward = button(ui, { label: () => t('button.continue'), isDefault: true, onPress: leave });
  return {
    name: 'settings',
    // At start-up it is silent, between the logo's theme and the studio's.
    music: from === 'title' ? 'title' : undefined,
    element: page(
      'settings-screen',
      'settings',
      flying('top', pages),
      footer(
        from !== 'logo' && backButton(menus, leave),
        element('div', 'settings-middle', controls.clearButton, title),
        onward,
      ),
    ),
    onControl: controls.onControl,
  };
}
