import { defineAtlas } from '@lostgame/pipeline/art';
import { frozenCast } from './cast';

export default defineAtlas(frozenCast);
