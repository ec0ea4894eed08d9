import type { ControlEvent } from '@lostgame/engine/input';
import { menuCommand } from '@lostgame/ui';
import type { GameAction } from '../../platform/controls';

/** An `onControl` by which the retry control presses a screen's Restart button, unless the menus need that control. */
export function pressOnRetry(restart: HTMLElement): (event: ControlEvent<GameAction>) => boolean {
  return ({ control, down, actions }): boolean => {
    const retries = down && actions.includes('retry') && !menuCommand(control);
    if (retries) restart.click();
    return retries;
  };
}
