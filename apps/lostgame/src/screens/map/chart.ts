// Circles and the lines between them, placed by percentages of the chart that holds them.

import { type Child, element } from '@lostgame/ui';
import type { Place } from '../../campaign/stages';

/** A dependency. It is lit once what it leads from has been done. */
export interface Link {
  readonly from: Place;
  readonly to: Place;
  readonly lit: () => boolean;
}

const SVG = 'http://www.w3.org/2000/svg';

/** Centres `content` on a place. */
export function placed({ x, y }: Place, className: string, ...content: readonly Child[]): HTMLElement {
  return element('div', { class: `placed ${className}`, style: `left: ${x}%; top: ${y}%` }, ...content);
}

export function linkLine({ from, to, lit }: Link): HTMLElement {
  const drawing = document.createElementNS(SVG, 'svg');
  // Twice: a dark bed, and the line on it.
  for (const className of ['link-bed', 'link-line']) {
    const line = document.createElementNS(SVG, 'line');
    const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
    for (const [name, percent] of Object.entries(ends)) line.setAttribute(name, `${percent}%`);
    line.setAttribute('class', className);
    drawing.append(line);
  }
  return element('div', { class: 'link', 'aria-hidden': true, 'data-lit': lit }, drawing);
}
