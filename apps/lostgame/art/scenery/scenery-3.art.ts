import { defineAtlas } from '@lostgame/pipeline/art';
import { stageSprites } from './theme-art';

export default defineAtlas(() => stageSprites(3));
