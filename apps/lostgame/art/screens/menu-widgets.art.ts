import { defineImages } from '@lostgame/pipeline/art';
import { banners } from './widgets/banners';
import { controls } from './widgets/controls';
import { appIcons, mapPieces } from './widgets/map-pieces';

export default defineImages(() => ({ ...controls(), ...banners(), ...mapPieces(), ...appIcons() }));
