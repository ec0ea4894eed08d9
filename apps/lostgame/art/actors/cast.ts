// What goes in each atlas. Later stages have their own, so that a level loads only what it shows.

import type { Animations } from '@lostgame/pipeline/art';
import { bubbles } from './effects/bubbles';
import { overlays } from './effects/overlays';
import { particles } from './effects/particles';
import { slashes } from './effects/slashes';
import { bat } from './enemies/bat';
import { charger } from './enemies/charger';
import { crawler } from './enemies/crawler';
import { animate } from './enemies/creature';
import { hopper } from './enemies/hopper';
import { lobber } from './enemies/lobber';
import { spitter } from './enemies/spitter';
import { combat } from './hero/combat';
import { movement } from './hero/movement';
import { reactions } from './hero/reactions';
import { bankBadges } from './objects/bank-badges';
import { bolt } from './objects/bolt';
import { fireBomb, iceShot } from './objects/enemy-shots';
import { formation } from './objects/formation';
import { ice } from './objects/ice';
import { iron } from './objects/iron';
import { pickups } from './objects/pickups';
import { pip } from './objects/pip';
import { riftMouth } from './objects/rift-mouth';
import { star } from './objects/star';
import { targets } from './objects/targets';

/** Everything that every stage needs, and the first stage's enemies. */
export function mainCast(): Animations {
  return {
    ...movement(),
    ...combat(),
    ...reactions(),
    ...slashes(),
    ...animate(crawler),
    ...animate(hopper),
    ...pip(),
    ...formation(),
    ...star(),
    ...ice(),
    ...iron(),
    ...targets(),
    ...riftMouth(),
    ...bankBadges(),
    ...bolt(),
    ...pickups(),
    ...particles(),
    ...overlays(),
    ...bubbles(),
  };
}

export function frozenCast(): Animations {
  return { ...animate(bat), ...animate(spitter), ...iceShot() };
}

export function emberCast(): Animations {
  return { ...animate(charger), ...animate(lobber), ...fireBomb() };
}
