import { defineImages } from '@lostgame/pipeline/art';
import { stageImages } from './theme-art';

export default defineImages(() => stageImages(1));
