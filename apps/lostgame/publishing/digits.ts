// Tiny5's 9 passes for a 3 and its 8 for a dollar sign. These digits are drawn to its grid, and stand in for its own.
import svg2ttf from 'svg2ttf';
import type { Plugin } from 'vite';

const MODULE = 'virtual:digits';
/** Font units, as in Tiny5, so that no line changes its height or width. */
const DOT = 128;
const METRICS = `units-per-em="${8 * DOT}" ascent="${7 * DOT}" descent="${-2 * DOT}"`;

const DIGITS = {
  4: '#.# #.# ### ..# ..#',
  6: '### #.. ### #.# ###',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
};

/** A bar for each run of dots, across and down. They overlap, so that no seam shows at a size that is not whole. */
function outlineOf(grid: string): string {
  const rows = grid.split(' ').reverse();
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const runsOf = (lines: string[]): number[][] =>
    lines.flatMap((line, at) => [...line.matchAll(/#{2,}/g)].map((run) => [at, run.index, run[0].length]));
  const bar = (x: number, y: number, width: number, height: number): string =>
    `M${x * DOT} ${y * DOT}v${height * DOT}h${width * DOT}v${-height * DOT}z`;
  return [
    ...runsOf(rows).map(([y, x, length]) => bar(x, y, length, 1)),
    ...runsOf(columns).map(([x, y, length]) => bar(x, y, 1, length)),
  ].join('');
}

function fontFile(): Uint8Array {
  const glyphs = Object.entries(DIGITS).map(([digit, grid]) => `<glyph unicode="${digit}" d="${outlineOf(grid)}"/>`);
  const font = `<font id="Digits" horiz-adv-x="${4 * DOT}"><font-face ${METRICS}/>${glyphs.join('')}</font>`;
  // With no date in it, a rebuild is the same release.
  return svg2ttf(`<svg xmlns="http://www.w3.org/2000/svg">${font}</svg>`, { ts: 0 }).buffer;
}

/** Provides the module `virtual:digits`: the font in base64, and the characters that it has. */
export function digits(): Plugin {
  return {
    name: 'digits',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const unicodeRange = Object.keys(DIGITS).map((digit) => `U+${digit.charCodeAt(0).toString(16)}`);
      const font = Buffer.from(fontFile()).toString('base64');
      return `export default ${JSON.stringify({ font, unicodeRange: unicodeRange.join() })};`;
    },
  };
}
