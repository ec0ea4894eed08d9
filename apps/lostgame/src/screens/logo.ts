// The first screen. The rest of the menus load behind it.
import { button, element } from '@lostgame/ui';
import { backdropImages, createGameLogo, gameLogoImages, studioLogoImages } from './backdrops';
import { art, widgetPictures } from './parts/art';
import { showLoadFailure } from './parts/load-failure';
import { page } from './parts/page';
import { addressRoute } from './shell/address';
import type { GameScreen, Menus } from './shell/menus';
import type { Route } from './shell/routes';
import './start-up.css';

declare const APP_VERSION: string;

const LOGO_MS = 7000;
/** The tap that unlocks sound must still find the speaker button under it, or it would skip the logo. */
const SPEAKER_LINGERS_MS = 500;

export function logoPictures(): string[] {
  return [...gameLogoImages(), ...backdropImages('logo')];
}

export function firstMenuPictures(): string[] {
  const backdrops = (['settings', 'studio', 'title'] as const).flatMap(backdropImages);
  return [...widgetPictures(), ...studioLogoImages(), ...backdrops];
}

export function logoScreen(menus: Menus): GameScreen {
  const { ui, audio, flow, save, t } = menus;
  const stops: (() => void)[] = [];
  let showing = false;
  let loaded = false;
  let dismissed = false;
  let fraction = 0;

  const speaker = button(ui, {
    label: art('ui-speaker'),
    name: () => t('button.sound'),
    className: 'speaker',
    onPress(): void {},
  });
  // In the click itself, since some browsers no longer count the gesture after a blink.
  speaker.addEventListener('click', (event): void => {
    event.stopPropagation();
    audio.unlock();
  });
  speaker.hidden = !audio.blocked;

  const bar = element(
    'div',
    {
      class: 'ui-track loading-bar',
      role: 'progressbar',
      'aria-label': () => t('load.progress'),
      'aria-valuenow': () => Math.round(fraction * 100),
      hidden: () => loaded || !dismissed,
      style: () => `--ui-fraction: ${fraction}`,
    },
    element('span', 'ui-track-fill'),
  );

  function leaveWhenReady(): void {
    ui.refresh();
    if (!showing || !loaded || !dismissed) return;
    const usual: Route = save.settings.showAtStartup ? { screen: 'settings', from: 'logo' } : { screen: 'studio' };
    void flow.go(addressRoute() ?? usual);
  }

  function dismiss(): void {
    dismissed = true;
    leaveWhenReady();
  }

  function finishLoading(): void {
    loaded = true;
    leaveWhenReady();
  }

  function onProgress(done: number): void {
    fraction = done;
    if (dismissed) ui.refresh();
  }

  function load(): void {
    menus.pictures.load([...logoPictures(), ...firstMenuPictures()], onProgress).then(finishLoading, (error): void => {
      if (showing) showLoadFailure(menus, error, load, { label: () => t('button.continue'), onPress: finishLoading });
    });
  }

  const logo = element('div', 'game-logo', createGameLogo());
  const screen = page('logo-screen', 'logo', logo, bar, element('p', 'version', APP_VERSION), speaker);
  screen.addEventListener('click', dismiss);

  return {
    name: 'logo',
    element: screen,
    music: 'logo',
    onShow(): void {
      showing = true;
      load();
      stops.push(
        ui.clock.after(LOGO_MS, dismiss),
        audio.onBlockedChange((blocked): void => {
          stops.push(
            ui.clock.after(blocked ? 0 : SPEAKER_LINGERS_MS, () => speaker.toggleAttribute('hidden', !audio.blocked)),
          );
        }),
      );
    },
    onHide(): void {
      showing = false;
      audio.stopMusic({ fade: 0.15 });
      for (const stop of stops) stop();
    },
    onControl({ down }): boolean {
      if (down) dismiss();
      return false;
    },
  };
}
