// Applies the saved settings to the page, the sound and the text, now and whenever they change, here or in another tab.
import type { Save } from '../../campaign/save';
import { chooseLanguage } from '../../platform/language/languages';
import type { Menus } from './menus';

const LESS_MOTION = '(prefers-reduced-motion: reduce)';

/** Returns a function, cheap enough for every frame, that gives the player's choice or else the system's. */
export function watchReducedMotion(save: Save): () => boolean {
  const system = matchMedia(LESS_MOTION);
  return () => save.settings.reducedMotion ?? system.matches;
}

export function followSettings({ ui, save, audio, messages, t, notify }: Menus): void {
  const page = document.documentElement;

  function apply(): void {
    for (const bus of ['master', 'music', 'effects'] as const) audio.setVolume(bus, save.settings.volume[bus]);
    page.dataset.reducedMotion = String(ui.reducedMotion());
    page.lang = messages.language;
    ui.refresh();
  }

  function applyLanguage(): void {
    messages
      .setLanguage(chooseLanguage(save.settings.language, navigator.languages))
      .catch(() => notify(() => `${t('load.failed')}. ${t('load.advice')}`));
  }

  save.onChange(apply);
  save.onChange(applyLanguage);
  addEventListener('languagechange', applyLanguage);
  messages.onChange(apply);
  matchMedia(LESS_MOTION).addEventListener('change', apply);
  apply();
}

/** Asks for landscape. Only an installed app or a full screen is granted it, and only on some devices. */
export async function lockToLandscape(): Promise<void> {
  const orientation: (ScreenOrientation & { lock?(to: string): Promise<void> }) | undefined = screen.orientation;
  try {
    await orientation?.lock?.('landscape');
  } catch {
    // Refused: the portrait guard does the job.
  }
}
