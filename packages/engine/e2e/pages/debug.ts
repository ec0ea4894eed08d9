// A small game with one of every collider, under the debug tools. Its "files" are the fields of `disk`.
import * as engine from '@lostgame/engine';
import { createLoop } from '@lostgame/engine/app';
import { createDebugTools } from '@lostgame/engine/debug';
import { createRenderer, imageFrame, type Stage } from '@lostgame/engine/render';

const { Position } = engine;
const disk = { map: '#......o...#\n#..=.../####\n############', colour: 'red' };
type Files = typeof disk;

function create(files: Files): engine.World {
  const map = engine.parseTextMap(files.map, {
    tileSize: 16,
    tiles: { '#': 'solid', '=': 'thin', '/': 'slope-up' },
    objects: { o: 'coin' },
    file: 'yard.txt',
  });
  const world = engine.createWorld({ plugins: [engine.balls, engine.sensors, engine.rigidBodies] });
  world.share(engine.Terrain, engine.createTerrain(map));
  world.spawn(Position({ x: 30, y: 10 }), engine.Body());
  world.spawn(Position({ x: 80, y: 16 }), engine.Ball());
  world.spawn(Position({ x: 150, y: 0 }), engine.RigidBody());
  for (const place of engine.placesOf(map, 'coin')) world.spawn(Position(place), engine.Sensor());
  return world;
}

function present(view: engine.View, { colour }: Files): Stage {
  if (!CSS.supports('color', colour)) throw new Error(`dot.txt: <b>${colour}</b> is not a colour`);
  const canvas = new OffscreenCanvas(4, 4);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 4, 4);
  const dot = imageFrame(canvas);
  const stage = renderer.stage();
  const layer = stage.layer();
  view.system('draw', function paint(): void {
    layer.draw(dot, 300, 100);
    stage.render(view.seconds);
  });
  return stage;
}

const renderer = await createRenderer(document.querySelector('main') as HTMLElement);
const load = async (): Promise<Files> => ({ ...disk });
const assets = await load();
const world = create(assets);
const view = engine.createView(world);
const stage = present(view, assets);
const loop = createLoop({ tick: () => world.step(), draw: (alpha, seconds) => view.frame(alpha, seconds) });
const tools = createDebugTools(loop);
const run = tools.watch({ world, view, stage, reload: { assets, load, create, present } });

/** Changes the files, and says so as the dev server would. */
function save(changes: Partial<Files>): void {
  Object.assign(disk, changes);
  const detail = { files: Object.keys(changes), tuningUrls: [], tunings: [] };
  dispatchEvent(new CustomEvent('lostgame:saved', { detail, cancelable: true }));
}

/** Draws a frame and gives its colours, as 0xRRGGBB. */
function colours(): number[] {
  loop.step(0);
  const copy = new OffscreenCanvas(640, 360).getContext('2d') as OffscreenCanvasRenderingContext2D;
  copy.drawImage(renderer.canvas, 0, 0, 640, 360);
  const bytes = new DataView(copy.getImageData(0, 0, 640, 360).data.buffer);
  return [...new Set(Array.from({ length: 640 * 360 }, (_, index) => bytes.getUint32(4 * index) >>> 8))];
}

Object.assign(window, { yard: { world, loop, tools, run, save, colours } });
