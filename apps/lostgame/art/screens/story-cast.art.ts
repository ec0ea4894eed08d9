import { defineImages } from '@lostgame/pipeline/art';
import { picture } from './paint/picture';
import { lift } from './props/lift';
import { miner } from './props/miner';
import { foreman, rig, wreck } from './story/foreman';
import { PIP_LOOKS, pip } from './story/pip';
import { darkStar, hollowSun, wholeSun } from './story/stars';
import { segment, wyrmHead } from './story/wyrm';

export default defineImages(() => ({
  ...picture('story-wren-sad', (image, phase) => image.blit(miner(phase, 'sad'))),
  ...picture('story-wren-glad', (image, phase) => image.blit(miner(phase, 'glad'))),
  ...picture('story-lift', (image, phase) => lift(image, phase, 'sad')),
  ...picture('story-pip-shining', (image, phase) => pip(image, PIP_LOOKS.shining, phase)),
  ...picture('story-pip-bright', (image, phase) => pip(image, PIP_LOOKS.bright, phase)),
  ...picture('story-pip-dim', (image, phase) => pip(image, PIP_LOOKS.dim, phase)),
  ...picture('story-pip-faint', (image, phase) => pip(image, PIP_LOOKS.faint, phase)),
  ...picture('story-pip-out', (image) => pip(image, PIP_LOOKS.out, 0)),
  ...picture('story-foreman', foreman),
  ...picture('story-rig', rig),
  ...picture('story-wreck', wreck),
  ...picture('story-wyrm-mirror', (image, phase) => segment(image, 17, phase)),
  ...picture('story-wyrm-tail', (image, phase) => segment(image, 13, phase)),
  ...picture('story-wyrm-cross', (image, phase) => wyrmHead(image, true, phase)),
  ...picture('story-wyrm-calm', (image, phase) => wyrmHead(image, false, phase)),
  ...picture('story-dark-star', darkStar),
  ...picture('story-hollow-sun', hollowSun),
  ...picture('story-whole-sun', wholeSun),
}));
