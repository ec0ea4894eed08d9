/** What the game ships of other people's work: its name, its licence and its package. */
export const SOURCES = [
  ['PixiJS', 'MIT', 'pixi.js'],
  ['bitECS', 'MPL-2.0', 'bitecs'],
  ['Matter.js', 'MIT', 'matter-js'],
  ['howler.js', 'MIT', 'howler'],
  ['Valibot', 'MIT', 'valibot'],
  ['smol-toml', 'BSD-3-Clause', 'smol-toml'],
  ['pako', '(MIT AND Zlib)', 'pako'],
  ['Exodus bytes', 'MIT', '@exodus/bytes'],
  ['Tiny5', 'OFL-1.1', '@fontsource/tiny5'],
  ['Handjet', 'OFL-1.1', '@fontsource/handjet'],
  // These come with PixiJS.
  ['earcut', 'ISC', 'earcut'],
  ['eventemitter3', 'MIT', 'eventemitter3'],
  ['colord', 'MIT', 'colord'],
  ['parse-svg-path', 'MIT', 'parse-svg-path'],
  ['isMobile', 'MIT', 'ismobilejs'],
] as const;
