// The pictures that menus are built from.
import { element } from '@lostgame/ui';

const NAMES = [
  ...(['', '-hover', '-hit'] as const).map((look) => `ui-button${look}` as const),
  ...(['panel', 'dialog', 'field', 'lock', 'speaker', 'arrow-left', 'arrow-right'] as const).map(
    (part) => `ui-${part}` as const,
  ),
  ...(['slider-track', 'slider-fill', 'slider-knob', 'switch-off', 'switch-on'] as const).map(
    (part) => `ui-${part}` as const,
  ),
  ...(['pause', 'gameover', 'victory'] as const).map((screen) => `banner-${screen}` as const),
  ...(['white', 'grey', 'ring'] as const).map((kind) => `map-circle-${kind}` as const),
  ...([1, 2, 3] as const).map((stage) => `map-stage-${stage}` as const),
  ...(['serene', 'bold', 'insane'] as const).map((path) => `map-path-${path}` as const),
  ...(['level', 'chamber', 'boss'] as const).flatMap((kind) =>
    (['open', 'passed', 'perfect', 'locked'] as const).map((state) => `map-${kind}-${state}` as const),
  ),
  ...(['coin', 'relic', 'relic-empty', 'formation', 'star', 'edge', 'assist'] as const).map(
    (thing) => `icon-${thing}` as const,
  ),
  ...(['perfect', 'par', 'feat', 'empty'] as const).map((medal) => `icon-medal-${medal}` as const),
  ...(['counted', 'needed', 'extra'] as const).map((pip) => `icon-pip-${pip}` as const),
];

export type ArtName = (typeof NAMES)[number];

export function artAddress(name: ArtName | `preview-${string}`): string {
  return `assets/art/${name}.png`;
}

/** Every such picture, to be fetched before the menus open. */
export function widgetPictures(): string[] {
  return NAMES.map(artAddress);
}

/** Gives the style sheets each widget picture as a variable, such as `--art-ui-panel`, wherever the site is hosted. */
export function shareWidgetPictures(): void {
  for (const name of NAMES.filter((one) => one.startsWith('ui-'))) {
    const address = new URL(artAddress(name), document.baseURI);
    document.documentElement.style.setProperty(`--art-${name}`, `url("${address}")`);
  }
}

/** A picture at one art pixel to its own. Without `alt` it is decoration. */
export function art(name: ArtName, alt?: () => string): HTMLImageElement {
  const picture = element('img', { class: `art ${name}`, src: artAddress(name), alt: alt ?? '', draggable: 'false' });
  const fit = (): void => picture.style.setProperty('--width', String(picture.naturalWidth));
  if (picture.complete) fit();
  else picture.addEventListener('load', fit);
  return picture;
}
