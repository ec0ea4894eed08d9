// The stars that the player has given back to the title's sky. Each stage has a constellation, with a star for each
// level passed. When all are, the stage is lit, and lines join them.
import { isPassed, levelsOf, type Progress, STAGE_IDS } from '../campaign';

/** On the backdrop's grid, clear of the logo, in the order of the stages. Each is a line through "x,y x,y ...". */
const CONSTELLATIONS = [
  '204,44 214,28 230,18 248,16 264,24 238,32 244,46',
  '286,12 300,24 318,26 332,14 348,20 344,34 326,38',
  '372,30 384,12 398,26 412,8 426,26 440,12 452,30',
  '474,14 490,8 504,18 494,30 512,36 528,28 540,14',
  '558,34 566,16 584,8 600,18 596,36 580,42 580,26',
  '626,124 642,112 660,120 676,110 694,118 710,108 706,130',
  '184,196 176,180 182,162 170,148 178,130 168,114 176,98',
  '318,214 334,206 352,214 370,208 388,216 406,208 424,214',
  '452,212 468,204 486,212 502,202 520,210 538,202 552,212',
];

function shape(className: string, outline: string): SVGElement {
  const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  path.setAttribute('class', className);
  path.setAttribute('d', outline);
  return path;
}

export function titleSky(progress: Progress): SVGElement {
  const sky = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  sky.setAttribute('class', 'title-stars');
  sky.setAttribute('viewBox', '0 0 800 360');
  STAGE_IDS.forEach((stage, index) => {
    const levels = levelsOf(stage);
    const places = CONSTELLATIONS[index % CONSTELLATIONS.length].split(' ').slice(0, levels.length);
    const lit = places.filter((_, star) => isPassed(progress, levels[star]));
    if (lit.length === places.length) sky.append(shape('joins', `M${places.join('L')}`));
    for (const at of lit) {
      const rays = 'm-1,-4h1v2h1v1h2v1h-2v1h-1v2h-1v-2h-1v-1h-2v-1h2v-1h1z';
      sky.append(shape('rays', `M${at}${rays}`), shape('core', `M${at}m-1,-2h1v1h1v1h-1v1h-1v-1h-1v-1h1z`));
    }
  });
  return sky;
}
