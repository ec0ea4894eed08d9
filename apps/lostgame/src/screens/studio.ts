import { button, element } from '@lostgame/ui';
import { createStudioLogo } from './backdrops';
import { footer, page } from './parts/page';
import type { GameScreen, Menus } from './shell/menus';

const STUDIO_MS = 5000;

export function studioScreen({ ui, flow, audio, t }: Menus): GameScreen {
  const leave = (): void => void flow.go({ screen: 'title' });
  const skip = button(ui, { label: () => t('button.skip'), isBack: true, onPress: leave });
  const logo = element('div', 'studio-place', createStudioLogo());
  let cancel: (() => void) | undefined;
  return {
    name: 'studio',
    backLeavesPage: true,
    element: page('studio-screen', 'studio', logo, footer(undefined, undefined, skip)),
    music: 'studio',
    onShow(): void {
      cancel = ui.clock.after(STUDIO_MS, leave);
    },
    onHide(): void {
      cancel?.();
      audio.stopMusic({ fade: 0.2 });
    },
  };
}
