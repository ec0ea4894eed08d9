// Each room is a world of its own. A journey takes the party between them, and remembers how each was left.
// The arrows walk. Take some coins, go through the gap, and come back.
import {
  Body,
  createTerrain,
  createWorld,
  Door,
  defineActions,
  defineComponent,
  Entrance,
  enterRoom,
  Floating,
  hasLeftRoom,
  type Journey,
  Position,
  parseTextMap,
  rooms,
  Sensor,
  Sprite,
  startJourney,
  Terrain,
  Touched,
  updateJourney,
  Walker,
  type World,
  walkers,
} from '@lostgame/engine';
import { createLoop, createSession, type Session } from '@lostgame/engine/app';
import { createInput } from '@lostgame/engine/input';
import { createRenderer, drawSprites, loadSheet, type Stage } from '@lostgame/engine/render';

const ROOMS: Record<string, { plan: string[]; doorX: number; entranceX: number; next: string }> = {
  hall: {
    plan: ['#########', '#.......#', '#........', '#.......#', '#########'],
    doorX: 324,
    entranceX: 270,
    next: 'cellar',
  },
  cellar: {
    plan: ['#########', '#...#...#', '........#', '#...#...#', '#########'],
    doorX: 0,
    entranceX: 54,
    next: 'hall',
  },
};
const mapOf = (room: string) => parseTextMap(ROOMS[room].plan.join('\n'), { tileSize: 36, tiles: { '#': 'solid' } });
const controls = defineActions(['left', 'right', 'up', 'down']);
const Coin = defineComponent('Coin');

/** A room as it first is, without the party. With Tiled, `ROOM_SPAWNERS` makes its doors and entrances. */
function createRoom(room: string): World {
  const { doorX, entranceX, next } = ROOMS[room];
  const world = createWorld({ plugins: [walkers, rooms] });
  world.share(Terrain, createTerrain(mapOf(room)));
  world.spawn(Position({ x: doorX, y: 90 }), Sensor({ width: 16, height: 36 }), Door({ room: next, entrance: 'door' }));
  world.spawn(Position({ x: entranceX, y: 90 }), Entrance({ name: 'door' }));
  world.spawn(Position({ x: 70, y: 90 }), Entrance({ name: 'start' }));
  for (const x of [110, 160, 210]) world.spawn(Position({ x, y: 90 }), Sensor({ width: 6, height: 6 }), Coin());
  world.on(Touched, ({ sensor }) => world.has(sensor, Coin) && world.despawn(sensor));
  world.system('think', () => {
    const input = world.input(controls);
    world.each([Walker, Sprite], (walker, sprite) => {
      walker.moveX = input.axis('left', 'right');
      walker.moveY = input.axis('up', 'down');
      sprite.animation = walker.moveX || walker.moveY ? 'run' : 'idle';
      sprite.flipX = walker.facing === 'left';
    });
  });
  return world;
}

const fox = await loadSheet('hero.json');
document.body.style.cssText = 'position: fixed; inset: 0; margin: 0; background: #000';
const renderer = await createRenderer(document.body, { width: 320, height: 180 });
const keyboard = { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] };
const input = createInput(controls, { keyboard }, { carryOver: controls.names }); // A held key walks on in the next room.
let session: Session;

function enter(journey: Journey): void {
  session?.dispose();
  session = createSession({
    input,
    create: () => enterRoom(journey, createRoom),
    present(view): Stage {
      const stage = renderer.stage({ background: journey.room === 'hall' ? 0x3b5d46 : 0x1b1d36 });
      stage.map(mapOf(journey.room), new Map());
      const layer = stage.layer();
      view.system('draw', () =>
        view.world.each([Position, Coin], ({ x, y }) => layer.rect(x - 3, y - 3, 6, 6, 0xffe27a)),
      );
      drawSprites(view, fox, layer);
      view.system('draw', () => stage.render(view.seconds));
      return stage;
    },
    until: hasLeftRoom,
    onEnd: (world) => enter(updateJourney(journey, world)),
  });
}

enter(startJourney('hall', 'start', [Body({ width: 12, height: 14 }), Floating(), Walker(), Sprite()]));
createLoop({ tick: () => session.tick(), draw: (alpha, seconds) => session.draw(alpha, seconds) }).start();
