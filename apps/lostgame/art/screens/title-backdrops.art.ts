import { defineImages } from '@lostgame/pipeline/art';
import { outcomes } from './scenes/outcomes';
import { sprites } from './scenes/sprites';
import { title } from './scenes/title';

export default defineImages(() => ({ ...sprites(), ...title(), ...outcomes() }));
