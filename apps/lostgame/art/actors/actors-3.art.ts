import { defineAtlas } from '@lostgame/pipeline/art';
import { emberCast } from './cast';

export default defineAtlas(emberCast);
