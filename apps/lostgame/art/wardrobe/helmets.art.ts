// An atlas for each helmet, with every animation and portrait of the hero, so that a level loads only the one worn.
import { type AssetFiles, type AssetSource, defineAtlas } from '@lostgame/pipeline/art';
import { combat } from '../actors/hero/combat';
import { movement } from '../actors/hero/movement';
import { reactions } from '../actors/hero/reactions';
import { portraits } from '../actors/hud/portraits';
import { HELMET_NAMES, helmetParts } from './helmets';

async function build(_: string, builtArt: string): Promise<AssetFiles> {
  const atlases = HELMET_NAMES.map((name) => {
    const { worn, portrait } = helmetParts(name);
    const atlas = defineAtlas(() => ({
      ...movement(worn),
      ...combat(worn),
      ...reactions(worn),
      ...portraits(portrait),
    }));
    return atlas.build(`helmet-${name}`, builtArt);
  });
  return Object.assign({}, ...(await Promise.all(atlases)));
}

export default { build } satisfies AssetSource;
