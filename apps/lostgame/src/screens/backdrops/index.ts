// Menu backdrops and logos: pictures from art/screens, layered in the DOM and moved by CSS alone.
import './backdrops.css';

export { backdropImages, createBackdrop } from './backdrop';
export { createGameLogo, createStudioLogo, gameLogoImages, studioLogoImages } from './logos';
export type { BackdropName } from './scenes';
