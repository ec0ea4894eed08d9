import { defineAtlas } from '@lostgame/pipeline/art';
import { stageSprites } from './stage-art';

export default defineAtlas(() => stageSprites(1));
