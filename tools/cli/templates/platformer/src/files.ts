/** The game's files, within public/. */
export const FILES = {
  map: 'level.tmx',
  hero: 'hero.json',
  things: 'things.json',
};
