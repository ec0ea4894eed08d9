// The HUD's icons again, one to a file, for the menus and touch buttons that are made of page elements.

import { defineImages } from '@lostgame/pipeline/art';
import { controls } from './hud/controls';
import { symbols } from './hud/symbols';

export default defineImages(() => {
  const wanted = Object.entries({ ...symbols(), ...controls() }).filter(([tag]) =>
    /^(icon|symbol|pip|touch)\//.test(tag),
  );
  return Object.fromEntries(
    wanted.map(([tag, picture]) => [`icon-${tag.replace(/^(icon|symbol)\//, '').replace('/', '-')}`, picture]),
  );
});
