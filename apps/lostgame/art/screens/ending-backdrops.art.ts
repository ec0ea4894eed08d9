import { defineImages } from '@lostgame/pipeline/art';
import { ending } from './scenes/ending';

export default defineImages(ending);
