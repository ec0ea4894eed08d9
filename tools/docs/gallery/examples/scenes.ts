// Scenes stack. The top one ticks, and those under it are drawn as they were left.
// Space pauses, and goes on.
import { createWorld, defineActions, Position, Sprite } from '@lostgame/engine';
import { createLoop, createScenes, createSession, type Scene, type SceneScope } from '@lostgame/engine/app';
import { createInput } from '@lostgame/engine/input';
import { createRenderer, drawSprites, loadSheet, type Stage, withImages } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const { map, images } = await loadTiledMap('meadow.tmx').then(withImages);
const fox = await loadSheet('hero.json');

document.body.style.cssText = 'position: fixed; inset: 0; margin: 0; background: #000';
const renderer = await createRenderer(document.body, { width: 320, height: 180 });
const scenes = createScenes();

function level(): Scene {
  const world = createWorld();
  const hero = world.spawn(Position({ x: 40, y: 148 }), Sprite({ animation: 'run' }));
  world.system('move', () => (world.get(hero, Position).x = (40 + world.time) % 330));
  return createSession({
    create: () => world,
    present(view): Stage {
      const stage = renderer.stage();
      stage.map(map, images);
      drawSprites(view, fox, stage.layer());
      view.system('draw', () => stage.render(view.seconds));
      return stage;
    },
  });
}

function pause(scope: SceneScope): Scene {
  const stage = scope.own(renderer.stage()); // Freed when the scene goes.
  const layer = stage.layer();
  return {
    draw(_alpha, seconds): void {
      layer.rect(0, 0, 320, 180, 0x1b1d36, 0.6);
      for (const x of [142, 166]) layer.rect(x, 66, 12, 44, 0xffffff);
      stage.render(seconds);
    },
  };
}

// No session has this input, so it is never disabled.
const input = createInput(defineActions([]), { keyboard: { pause: ['Space'] } });
input.onPress('pause', () => (scenes.size > 1 ? scenes.pop() : scenes.push(pause)));

scenes.push(level);
createLoop(scenes).start();
