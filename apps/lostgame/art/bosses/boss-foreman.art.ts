import { defineAtlas } from '@lostgame/pipeline/art';
import { drawDriver, moleAnimations, SMUG } from './foreman/mole';
import { rigAnimations, wholeRig } from './foreman/rig';
import { rubbleAnimations } from './foreman/rubble';

export default defineAtlas(() => ({
  ...rigAnimations(),
  ...moleAnimations(),
  ...rubbleAnimations(),
  'foreman/icon': wholeRig((cel) => drawDriver(cel, SMUG)),
}));
