import { defineAtlas } from '@lostgame/pipeline/art';
import { themeSprites } from './theme-art';

export default defineAtlas(() => themeSprites(2));
