import { createGrid, type Layer, layerImages } from './layer';
import { pictureUrl } from './pictures';

const GAME_LOGO: readonly Layer[] = [
  { picture: 'logo' },
  { picture: 'fx-twinkle', at: [79, 78], rate: 4 },
  { picture: 'fx-twinkle', at: [322, 8], rate: 4, delay: -1 },
  { picture: 'fx-twinkle', at: [372, 24], rate: 4, delay: -2 },
];

/** The lamp drifts in dark, kindles at 1.9 s, and its light has crossed the name by 3.6 s. */
const STUDIO_LOGO: readonly Layer[] = [
  { picture: 'studio-ring', motion: 'appear', delay: 2.1 },
  { picture: 'studio-name', at: [44, 98], once: true, delay: 2.3, rate: 8 },
  {
    at: [112, 2],
    motion: 'arrive',
    by: [-350, 0],
    seconds: 2,
    children: [
      {
        motion: 'arrive',
        by: [0, 34],
        seconds: 1.5,
        children: [
          {
            picture: 'studio-lamp-dark',
            motion: 'bob',
            by: [0, 3],
            seconds: 0.9,
            children: [{ picture: 'studio-lamp', motion: 'kindle', delay: 1.9, seconds: 0.7 }],
          },
        ],
      },
    ],
  },
  { picture: 'fx-twinkle', at: [252, 108], delay: 3.5 },
  { picture: 'fx-twinkle', at: [60, 98], delay: 3.9 },
];

function createLogo(className: string, label: string, layers: readonly Layer[]): HTMLElement {
  const logo = createGrid(className, layers);
  logo.setAttribute('role', 'img');
  logo.setAttribute('aria-label', label);
  return logo;
}

/** The game's logo, 432x168 art pixels, as wide as its parent. A glint crosses the letters now and then. */
export function createGameLogo(): HTMLElement {
  const logo = createLogo('art-game-logo', 'Lost Stars', GAME_LOGO);
  const glint = document.createElement('div');
  glint.className = 'logo-glint';
  glint.style.setProperty('mask-image', `url(${pictureUrl('logo-mask')})`);
  logo.append(glint);
  return logo;
}

/** The files `createGameLogo` shows, for preloading. */
export function gameLogoImages(): string[] {
  return [...layerImages(GAME_LOGO), pictureUrl('logo-mask')];
}

/** The studio's logo, 320x160 art pixels, as wide as its parent. Its animation starts when it is attached. */
export function createStudioLogo(): HTMLElement {
  return createLogo('art-studio-logo', 'Driftlamp', STUDIO_LOGO);
}

/** The files `createStudioLogo` shows, for preloading. */
export function studioLogoImages(): string[] {
  return layerImages(STUDIO_LOGO);
}
