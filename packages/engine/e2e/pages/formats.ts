// The renderer's kit, with the importer and `startGame` beside it.
import './render';
import { startGame } from '@lostgame/engine/app';
import { loadTiledMap } from '@lostgame/engine/tiled';

const formats = { loadTiledMap, startGame };
export type Formats = typeof formats;
Object.assign(window, { formats });
