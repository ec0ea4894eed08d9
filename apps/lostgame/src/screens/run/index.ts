// The way in to playing a level. The shell imports this lazily, so the renderer and simulation load behind the logo.

import { type ItemId, PLAIN_OUTFIT, type Slot } from '../../campaign/items';
import { levelName, nameOfOpened } from '../../campaign/names';
import { LEVELS } from '../../campaign/stages';
import { pipLight } from '../../campaign/story';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import type { Level } from '../../rules/level/level';
import { compileLevel } from '../../rules/run/create-run';
import { relicsIn } from '../../rules/things/pickups';
import type { LevelWords } from '../../view/context/view-context';
import { loadArt, loadLevelArt, loadOutfit } from '../../view/load-art';
import type { Setting } from '../../view/present';
import { dressingOf } from '../../view/scenery/dressing-of';
import type { LevelRequest, LevelSource, LoadedLevel, Player, PlayServices } from './contract';
import { keepRenderer } from './keep-renderer';
import { compileShipped, fetchLevelSource } from './level-sources';
import { drawPicture } from './picture';
import { startRun } from './start-run';

export { loadArt, loadLevelArt, prefetchArt } from '../../view/load-art';
export { inspectReplay } from './inspect-replay';

type Prepared = Omit<Setting, 'services' | 'renderer' | 'words'> & { readonly level: Level };

async function levelFrom(source: LevelSource): Promise<Level> {
  if (typeof source !== 'string')
    return compileLevel(source.text, { file: 'level.toml', difficulty: source.difficulty });
  const { map, theme } = LEVELS[source];
  // The theme's art is asked for at once, though only the level can say whether it needs more.
  const [text] = await Promise.all([loadWithRetry(`Map ${map}`, () => fetchLevelSource(source)), loadArt(theme)]);
  return compileShipped(source, text);
}

async function prepare(source: LevelSource): Promise<Prepared> {
  const level = await levelFrom(source);
  return { ...(await loadLevelArt(level)), level, dressing: dressingOf(level) };
}

function isFrom({ id, document }: Level, source: LevelSource): boolean {
  if (typeof source === 'string') return !document && id === source;
  return document?.text === source.text && document.difficulty === source.difficulty;
}

function wordsFor({ name, campaign }: LevelRequest, level: Level, { messages, remarksIn }: PlayServices): LevelWords {
  const ownName = (): string => (level.document ? level.name : levelName(messages, level.id));
  if (campaign === undefined) return { levelName: name ?? ownName, perfectOpens: () => undefined };
  return {
    levelName: name ?? ownName,
    perfectOpens: () => nameOfOpened(messages, campaign),
    pipLight: pipLight(campaign),
    remarkAt: remarksIn(campaign),
  };
}

export async function createPlayer(services: PlayServices): Promise<Player> {
  const currentRenderer = keepRenderer(services.container);
  // The last level is kept, so that a restart has nothing to wait for.
  let last: Prepared | undefined;
  import.meta.hot?.on('lostgame:saved', (): void => {
    last = undefined;
  });
  return {
    services,
    renderer: currentRenderer,
    async load(request: LevelRequest): Promise<LoadedLevel> {
      const worn = services.outfit();
      const bought = (slot: Slot): ItemId | undefined => (worn[slot] === PLAIN_OUTFIT[slot] ? undefined : worn[slot]);
      const [renderer, prepared, outfit] = await Promise.all([
        currentRenderer(),
        last && isFrom(last.level, request.level) ? last : prepare(request.level),
        loadOutfit(bought('helmet'), bought('trail')),
      ]);
      last = prepared;
      const art = { ...prepared.art, ...outfit };
      const { level } = prepared;
      const setting = { ...prepared, art, words: wordsFor(request, level, services), services, renderer };
      const { total, pass, rule, par, feat } = level;
      return {
        assets: { level, setting },
        goals: { total, pass, rule, par, feat, relics: relicsIn(level) },
        picture: () => drawPicture({ level, setting }),
        start: (options) => startRun(level, setting, options),
      };
    },
  };
}
