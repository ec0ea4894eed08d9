// One atlas for each landmark, so that a level fetches only its own. src/view/scenery/landmark-poses.ts moves the parts.
import { type Animations, type AssetFiles, type AssetSource, defineAtlas } from '@lostgame/pipeline/art';
import { LANDMARKS, type LandmarkName } from '../../src/rules/level/landmark';
import { furnace, heart, orrery } from './ember';
import { crane, frozenWhale, lookingGlasses } from './frozen';
import { hangingHouses, lighthouse, locomotive } from './lantern';

const PARTS: Readonly<Record<LandmarkName, () => Animations>> = {
  lighthouse,
  locomotive,
  houses: hangingHouses,
  whale: frozenWhale,
  crane,
  mirrors: lookingGlasses,
  furnace,
  orrery,
  heart,
};

async function build(_name: string, builtArt: string): Promise<AssetFiles> {
  const atlases = LANDMARKS.map((name) => defineAtlas(PARTS[name]).build(`landmark-${name}`, builtArt));
  return Object.assign({}, ...(await Promise.all(atlases)));
}

export default { build } satisfies AssetSource;
