import { defineImages } from '@lostgame/pipeline/art';
import { stageImages } from './stage-art';

export default defineImages(() => stageImages(3));
