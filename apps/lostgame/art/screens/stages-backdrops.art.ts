import { defineImages } from '@lostgame/pipeline/art';
import { stages } from './scenes/stages';

export default defineImages(stages);
