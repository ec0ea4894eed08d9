import { defineAtlas } from '@lostgame/pipeline/art';
import { mainCast } from './cast';

export default defineAtlas(mainCast);
