// The pointer game's sprites, as SVG. The sun is low on the left, so that side of each thing is warm.

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly svg: string;
  /** As shares of its size. The centre by default. */
  readonly pivot?: { x: number; y: number };
}

/** Stops are `[offset, colour]`, along a direction given in shares of the shape's box. */
export function gradient(id: string, x2: number, y2: number, ...stops: [number, string][]): string {
  return `<linearGradient id="${id}" x2="${x2}" y2="${y2}">${stopsOf(stops)}</linearGradient>`;
}

export function radial(id: string, ...stops: [number, string][]): string {
  return `<radialGradient id="${id}">${stopsOf(stops)}</radialGradient>`;
}

function stopsOf(stops: [number, string][]): string {
  return stops.map(([offset, colour]) => `<stop offset="${offset}" stop-color="${colour}"/>`).join('');
}

const EDGE = 'stroke="#4a2a35" stroke-width="1.2" stroke-linejoin="round"';
const nail = (x: number, y: number): string => `<circle cx="${x}" cy="${y}" r="1.3" fill="#54303a"/>`;

function timber(width: number, height: number, light: string, dark: string, extra = ''): Drawing {
  const grain = [0.3, 0.52, 0.74].map((share, index) => {
    const [x, y] = [width * (0.08 + 0.13 * ((index * 2) % 3)), height * share];
    return `<path d="M${x} ${y} q${width * 0.14} -2 ${width * 0.28} 0 t${width * 0.28} 0"/>`;
  });
  const svg = `${gradient('a', 0, 1, [0, light], [1, dark])}
    <rect x=".6" y=".6" width="${width - 1.2}" height="${height - 1.2}" rx="2.5" fill="url(#a)" ${EDGE}/>
    <g fill="none" stroke="#4a2a35" stroke-opacity=".28" stroke-linecap="round">${grain.join('')}</g>
    <path d="M4 2.4H${width - 4}" stroke="#fff0cf" stroke-opacity=".55" stroke-linecap="round"/>
    ${nail(7, height / 2)}${nail(width - 7, height / 2)}${extra}`;
  return { width, height, svg };
}

const band = (x: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y=".6" width="${width}" height="${height - 1.2}" fill="${fill}" ${EDGE}/>`;

const crate = `${gradient('a', 1, 1, [0, '#f6bf7c'], [1, '#c07a4e'])}${gradient('b', 1, 1, [0, '#c9824f'], [1, '#93543f'])}
  <rect x=".6" y=".6" width="58.8" height="58.8" rx="3" fill="url(#a)" ${EDGE}/>
  <rect x="9" y="9" width="42" height="42" fill="url(#b)" ${EDGE}/>
  <path d="M19.5 9v42M30 9v42M40.5 9v42" stroke="#4a2a35" stroke-opacity=".45"/>
  <path d="M9 45L45 9h6v6L15 51H9z" fill="url(#a)" ${EDGE}/>
  <path d="M2.6 56V3H56" fill="none" stroke="#fff0cf" stroke-opacity=".6" stroke-linecap="round"/>
  ${nail(5.5, 6)}${nail(54.5, 6)}${nail(5.5, 55)}${nail(54.5, 55)}`;

const stone = `${gradient('a', 1, 1, [0, '#c3b2c6'], [1, '#5e5f8c'])}
  <path d="M10.5 .7h47L67.3 22 57.5 43.300h-47L.7 22z" fill="url(#a)"/>
  <path d="M10.5 1h47l-8 10H19L1 22z" fill="#ffe3cf" opacity=".4"/>
  <path d="M67 22l-9.5 21h-47l10-9 30-2z" fill="#262450" opacity=".35"/>
  <path d="M27 17l6 5-2 6M42 19l4 3" fill="none" stroke="#33305e" stroke-opacity=".5" stroke-linecap="round"/>
  <path d="M10.5 .7h47L67.3 22 57.5 43.300h-47L.7 22z" fill="none" stroke="#2e2a52" stroke-width="1.2" stroke-linejoin="round"/>`;

const buoy = `<radialGradient id="a" cx=".33" cy=".3" r=".8">${stopsOf([
  [0, '#fff6'],
  [0.45, '#fff0'],
  [1, '#2a1a5088'],
])}</radialGradient>
  <circle cx="20" cy="20" r="19.3" fill="#ee5a4d"/>
  <path d="M1.6 14Q20 18 38.4 14a19.3 19.3 0 0 1 0 12Q20 30 1.6 26a19.3 19.3 0 0 1 0-12" fill="#fff4e0"/>
  <circle cx="20" cy="20" r="19.3" fill="url(#a)" ${EDGE}/>`;

const lamp = `${gradient('a', 1, 0, [0, '#ff8266'], [1, '#b53a48'])}${radial('b', [0, '#fffbe6'], [0.5, '#ffdf8e'], [1, '#f2a04f'])}
  <path d="M13 8V5a5 4 0 0 1 10 0v3" fill="none" stroke="#ffd98a" stroke-width="2"/>
  <rect x="4" y="15" width="28" height="31" fill="url(#b)" ${EDGE}/>
  <path d="M18 22c6 8 5 15 0 15s-6-7 0-15" fill="#fff"/><rect x="14" y="39" width="8" height="7" rx="1" fill="#a8623f"/>
  <path d="M9.5 16v30M26.5 16v30" stroke="#8a3a3f" stroke-width="1.3"/>
  <path d="M.7 17v-3L11 6h14l10.3 8v3z" fill="url(#a)" ${EDGE}/>
  <path d="M.7 55.300V50l3-5h28.600l3 5v5.300z" fill="url(#a)" ${EDGE}/>`;

/** A flat top, since that is what things stand on, with turf that hangs over facets of rock. */
function rock(width: number): Drawing {
  const count = Math.max(2, Math.round(width / 42));
  const wobble = (index: number): number => Math.sin(index * 12.9 + width);
  const step = (width - 4) / count;
  const facets = Array.from({ length: count }, (_, i) => {
    const x = 2 + i * step;
    const [bend, waist] = [x + step * (0.5 + 0.22 * wobble(i)), 32 + 12 * wobble(i + 5)];
    return `<path d="M${x} 6h${step * 0.7}L${bend} ${waist}L${x + step * 0.25} 68H${x}l4 -30z" fill="#ffb48f" opacity="${0.13 + 0.07 * wobble(i + 2)}"/>
      <path d="M${x + step - 2} 8L${bend} ${waist}l${step * 0.2} ${68 - waist}H${x + step}z" fill="#14143a" opacity=".28"/>`;
  });
  const tufts = Array.from({ length: count * 2 }, (_, i) => `q${-step / 4} ${7 + 4 * wobble(i)} ${-step / 2} 0`);
  const svg = `${gradient('a', 0, 1, [0, '#594a7d'], [1, '#282652'])}${gradient('b', 0, 1, [0, '#9cc487'], [1, '#3f7a70'])}
    <path d="M4 4H${width - 4}l2 20-2 14 4 30H0l4-24-2-18z" fill="url(#a)"/>${facets.join('')}
    <path d="M2 8q0-6 4-6H${width - 6}q4 0 4 6${tufts.join('')}z" fill="url(#b)"/>`;
  return { width, height: 68, svg };
}

const boat = `<path d="M38 2v52" stroke="#3b2f5c" stroke-width="1.5"/><path d="M38 2l11 3-11 3" fill="#ee5a4d"/>
  <path d="M36 8Q28 30 10 48h26z" fill="#ffe6cc"/><path d="M40 12q18 16 24 36H40z" fill="#f2b8a8"/>
  <path d="M4 52h68q-5 12-14 12H14Q7 62 4 52" fill="#3b2f5c"/><circle cx="9" cy="50" r="2" fill="#ffe9a8"/>`;

const trestle = `<path d="M8 58L28 8l20 50M15 42h26" fill="none" stroke="#4a2a35" stroke-width="9" stroke-linejoin="round"/>
  <path d="M8 58L28 8l20 50M15 42h26" fill="none" stroke="#a9694a" stroke-width="6.5" stroke-linejoin="round"/>`;

const pin = `<circle cx="180" cy="8" r="5" fill="#ffd98a" ${EDGE}/>`;

export const THINGS: Record<string, Drawing> = {
  crate: { width: 60, height: 60, svg: crate },
  plank: timber(220, 16, '#f3c48a', '#bd7f55'),
  post: timber(130, 24, '#d99a68', '#97583f', band(16, 7, 24, '#6f6f9c') + band(107, 7, 24, '#6f6f9c')),
  beam: timber(360, 16, '#7cc4c0', '#3f7f94', band(20, 18, 16, '#fff4e0') + band(322, 18, 16, '#fff4e0') + pin),
  stone: { width: 68, height: 44, svg: stone },
  buoy: { width: 40, height: 40, svg: buoy },
  lamp: { width: 36, height: 56, svg: lamp },
  rock: rock(360),
  pillar: rock(68),
  trestle: { width: 56, height: 59, svg: trestle, pivot: { x: 0.5, y: 8 / 59 } },
  boat: { width: 76, height: 64, svg: boat, pivot: { x: 0.5, y: 1 } },
  dot: { width: 12, height: 12, svg: '<circle cx="6" cy="6" r="5" fill="#fff"/>' },
  streak: { width: 70, height: 2, svg: '<ellipse cx="35" cy="1" rx="35" ry=".8" fill="#fff"/>' },
  glow: {
    width: 120,
    height: 120,
    svg: `${radial('a', [0, '#ffd98ae0'], [0.25, '#ffb86670'], [0.6, '#ff9d5c1c'], [1, '#ff9d5c00'])}<circle cx="60" cy="60" r="60" fill="url(#a)"/>`,
  },
  ray: {
    width: 160,
    height: 70,
    pivot: { x: 0, y: 0.5 },
    svg: `${gradient('a', 1, 0, [0, '#ffe9b0c0'], [0.35, '#ffd98a50'], [1, '#ffd98a00'])}
      <filter id="b" y="-.5" height="2"><feGaussianBlur stdDeviation="0 1.5"/></filter>
      <path d="M0 32L160 5v60L0 38z" fill="url(#a)" filter="url(#b)"/>`,
  },
};
