import { loadFont, loadSheet } from '@lostgame/engine/render';
import { loadWithRetry } from '../platform/offline/load-with-retry';
import { ENEMIES } from '../rules/enemies/list';
import { type Level, THEMES, type Theme, type ThemeNumber, themeNumber } from '../rules/level/level';
import { type BossViews, loadBoss } from './bosses/all/load-boss';
import type { Art } from './effects/art';
import type { LandmarkArt } from './scenery/landmark-view';
import { loadThemeArt, type ThemeArt } from './scenery/load-theme-art';
import { atlasFile, imageFiles } from './scenery/theme-files';

const FOLDER = 'assets/art/';
/** The atlas of each theme's enemies. A level also uses those of the themes before its own. */
export const CAST = ['actors', 'actors-2', 'actors-3'];
/** The size in CSS pixels at which each font is drawn. */
const FONT_SIZES = { Tiny5: 8, Handjet: 17 };

/** Loads each key once. A failure is forgotten, so that a retry asks again. */
function cached<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loads = new Map<Key, Promise<Value>>();
  import.meta.hot?.on('lostgame:saved', () => loads.clear());
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}

/** An atlas, by its name. */
export const loadAtlas = cached((name: string) => loadSheet(`${FOLDER}${name}.json`));
const themeArt = cached((theme: ThemeNumber) => loadThemeArt(theme));
const typeface = cached((family: keyof typeof FONT_SIZES) =>
  loadWithRetry('The font', () => loadFont(family, { size: FONT_SIZES[family] })),
);

/**
 * Everything that a level of the theme draws, which is kept for the life of the page.
 * `things` are the level's own, in case it has enemies of a later theme.
 */
export async function loadArt(theme: Theme, things: Level['things'] = []): Promise<{ art: Art; scenery: ThemeArt }> {
  const [usual, hud, scenery, font, keyFont] = await Promise.all([
    Promise.all(CAST.slice(0, themeNumber(theme)).map(loadAtlas)),
    loadAtlas('hud'),
    themeArt(themeNumber(theme)),
    typeface('Tiny5'),
    typeface('Handjet'),
  ]);
  const enemies = ENEMIES.filter(({ name }) => things.some(({ kind }) => kind === name));
  const isEnough = enemies.every(({ name }) => usual.some((atlas) => atlas.has(`${name}/idle`)));
  const cast = isEnough ? usual : await Promise.all(CAST.map(loadAtlas));
  return { art: { actors: cast[0], cast, hud, props: scenery.sheet, font, keyFont }, scenery };
}

/** Everything that a level draws: its theme's art, its enemies, its landmark and its boss. */
export async function loadLevelArt(
  level: Level,
): Promise<{ art: Art; scenery: ThemeArt; landmark: LandmarkArt | undefined; boss: BossViews | undefined }> {
  const { theme, things, landmark } = level;
  const [usual, parts, boss] = await Promise.all([
    loadArt(theme, things),
    landmark && loadAtlas(`landmark-${landmark.name}`),
    loadBoss(level, loadAtlas),
  ]);
  return { ...usual, boss, landmark: landmark && parts && { ...landmark, sheet: parts } };
}

/** The art of what has been bought in the shop and is worn. With no name, she wears her own. */
export async function loadOutfit(helmet?: string, trail?: string): Promise<Pick<Art, 'helmet' | 'trail'>> {
  const [hero, trails] = await Promise.all([
    helmet ? loadAtlas(`helmet-${helmet}`) : undefined,
    trail ? loadAtlas('trails') : undefined,
  ]);
  return { helmet: hero, trail: trail ? trails?.animation(trail) : undefined };
}

/** Brings the art of the themes after this one into the browser's cache. Decoding it now would cost a level frames. */
export async function prefetchArt(after: Theme): Promise<void> {
  for (const theme of THEMES.slice(themeNumber(after)).map(themeNumber)) {
    const atlases = [`${CAST[theme - 1]}.json`, atlasFile(theme)];
    for (const file of [...atlases, ...atlases.map((atlas) => atlas.replace('.json', '.png')), ...imageFiles(theme)]) {
      await (await fetch(FOLDER + file, { priority: 'low' })).blob();
    }
  }
}
