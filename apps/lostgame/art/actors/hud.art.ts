import { type Animations, defineAtlas, type Point } from '@lostgame/pipeline/art';
import { controls } from './hud/controls';
import { slots, stretchables } from './hud/frames';
import type { Icons } from './hud/icon';
import { portraits } from './hud/portraits';
import { symbols } from './hud/symbols';

function stills(icons: Icons, pivot?: Point): Animations {
  return Object.fromEntries(Object.entries(icons).map(([name, picture]) => [name, { frames: [picture], pivot }]));
}

export default defineAtlas(() => ({
  ...portraits(),
  ...stills(stretchables(), [0, 0]),
  ...stills({ ...slots(), ...symbols(), ...controls() }),
}));
