import { defineImages } from '@lostgame/pipeline/art';
import { themeImages } from './theme-art';

export default defineImages(() => themeImages(3));
