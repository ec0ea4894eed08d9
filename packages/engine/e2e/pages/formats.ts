// The renderer's kit, with the importers and `startGame` beside it.
import './render';
import { startGame } from '@lostgame/engine/app';
import { loadAudio } from '@lostgame/engine/audio';
import { loadLdtkProject } from '@lostgame/engine/ldtk';
import { loadTiledMap } from '@lostgame/engine/tiled';

const formats = { loadAudio, loadLdtkProject, loadTiledMap, startGame };
export type Formats = typeof formats;
Object.assign(window, { formats });
