import { defineAtlas } from '@lostgame/pipeline/art';
import { bandAnimations } from './sun/band';
import { faceAnimations } from './sun/face';
import { fireAnimations } from './sun/fire';
import { globeAnimations } from './sun/globe';

export default defineAtlas(() => ({
  ...globeAnimations(),
  ...faceAnimations(),
  ...bandAnimations(),
  ...fireAnimations(),
}));
