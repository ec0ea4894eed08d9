import { defineImages } from '@lostgame/pipeline/art';
import { gameLogo } from './logos/game-logo';
import { studioLogo } from './logos/studio-logo';

export default defineImages(() => ({ ...gameLogo(), ...studioLogo() }));
