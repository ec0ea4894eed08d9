// A save that is checked as it is read, shared between tabs, and safe when storage fails.
// Click to mine a gem. Restart, and they are still yours.
import { createWorld, defineActions, defineEvent, Position, Sprite } from '@lostgame/engine';
import { openSaveFile, startGame } from '@lostgame/engine/app';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const save = openSaveFile({
  key: 'gallery-gems',
  version: 1,
  initial: { gems: 0 },
  parse(data): { gems: number } {
    const { gems } = Object(data);
    if (!Number.isInteger(gems)) throw new Error('gems must be a whole number');
    return { gems };
  },
});

const controls = defineActions(['click']);
const Mined = defineEvent<{ gems: number }>('Mined');
const world = createWorld();
world.spawn(Position({ x: 160, y: 90 }), Sprite({ animation: 'gem', scale: 5 }));
world.system('think', () => {
  if (world.input(controls).pressed('click')) world.emit(Mined, { gems: 1 });
});

const hud = (): string => `Gems: ${save.data.gems}${save.problem ? ` (save ${save.problem})` : ''}`;
const { view, layer } = await startGame({ world, map, controls, hud, sheets: [props], width: 320, height: 180 });
view.on(Mined, (mined) => {
  save.update(({ gems }) => ({ gems: gems + mined.gems }));
  layer.emit({ count: 8, life: 0.8, speed: [80, 160], gravity: 300, animation: props.animation('gem') }, 160, 90);
});
