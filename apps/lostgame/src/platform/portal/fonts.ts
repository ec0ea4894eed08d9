// Fonts made from bytes in the script need neither CORS nor a `font-src` that allows data addresses.

import { fromBase64 } from '@exodus/bytes/base64.js';
import handjetRanges from '@fontsource/handjet/unicode.json';
import tiny5Ranges from '@fontsource/tiny5/unicode.json';

const FILES = import.meta.glob<string>(
  '../../../node_modules/@fontsource/*/files/{tiny5-*-400,handjet-*-700}-normal.woff2',
  { query: '?inline', import: 'default', eager: true, exhaustive: true },
);

const FAMILIES = [
  { family: 'Tiny5', weight: '400', ranges: tiny5Ranges },
  { family: 'Handjet', weight: '700', ranges: handjetRanges },
];

/** Adds the faces that the fonts' style sheets declare in the ordinary build. */
export function declareFonts(): void {
  for (const { family, weight, ranges } of FAMILIES) {
    const name = family.toLowerCase();
    for (const [subset, unicodeRange] of Object.entries(ranges)) {
      const address = FILES[`../../../node_modules/@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff2`];
      document.fonts.add(new FontFace(family, fromBase64(address.split(',')[1]), { weight, unicodeRange }));
    }
  }
}
