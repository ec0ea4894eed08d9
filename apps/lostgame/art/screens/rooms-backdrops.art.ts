import { defineImages } from '@lostgame/pipeline/art';
import { rooms } from './scenes/rooms';

export default defineImages(rooms);
