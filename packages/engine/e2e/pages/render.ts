// Gives the renderer's browser tests the engine, small pictures to draw, and a way to read pixels back.
import * as engine from '@lostgame/engine';
import * as app from '@lostgame/engine/app';
import * as render from '@lostgame/engine/render';

const PALETTE: Record<string, string> = {
  r: '#ff0000',
  g: '#00ff00',
  b: '#0000ff',
  w: '#ffffff',
  y: '#ffff00',
  m: '#ff00ff',
  h: '#808080',
  '.': '#000000',
};

/** One letter a pixel, with `/` between rows and `_` for nothing; each is `size` pixels square. */
function art(text: string, size = 1): render.Frame {
  const rows = text.split('/');
  const canvas = new OffscreenCanvas(rows[0].length * size, rows.length * size);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  rows.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      context.fillStyle = PALETTE[letter] ?? 'transparent';
      context.fillRect(x * size, y * size, size, size);
    });
  });
  return render.imageFrame(canvas);
}

/** The canvas as 0xRRGGBB, row by row. Call it in the same task as `render`. */
function pixels({ canvas }: render.Renderer, x = 0, y = 0, width = canvas.width, height = canvas.height): number[] {
  const copy = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  copy.drawImage(canvas, -x, -y);
  const { data } = copy.getImageData(0, 0, width, height);
  return Array.from(
    { length: width * height },
    (_, i) => (data[i * 4] << 16) | (data[i * 4 + 1] << 8) | data[i * 4 + 2],
  );
}

/** A part of the canvas in the letters of `art`, with `?` for any other colour. */
function letters(renderer: render.Renderer, x: number, y: number, width: number, height: number): string {
  const names = new Map(Object.entries(PALETTE).map(([letter, css]) => [Number.parseInt(css.slice(1), 16), letter]));
  const all = pixels(renderer, x, y, width, height).map((colour) => names.get(colour) ?? '?');
  return Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width).join('')).join('/');
}

const LAYER = {
  ...{ name: 'ground', kind: '', visible: true, opacity: 1, tint: 0xffffff, properties: {} },
  ...{ offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 },
};

function tileset(source: string, size: number, more: Partial<engine.Tileset> = {}): engine.Tileset {
  return {
    ...{ name: source, firstGid: 1, tileWidth: size, tileHeight: size, tileCount: 1, columns: 1 },
    ...{ margin: 0, spacing: 0, offsetX: 0, offsetY: 0, tiles: new Map(), properties: {} },
    image: { source, width: 0, height: 0 },
    ...more,
  };
}

function tileLayer(rows: number[][], x = 0, y = 0, more: Partial<engine.TileLayer> = {}): engine.TileLayer {
  const chunk = { x, y, width: rows[0].length, height: rows.length, cells: Uint32Array.from(rows.flat()) };
  return { ...LAYER, type: 'tiles', chunks: [chunk], ...more };
}

function tileMap(size: number, tilesets: engine.Tileset[], layers: engine.MapLayer[]): engine.TileMap {
  return { width: 0, height: 0, tileWidth: size, tileHeight: size, infinite: true, tilesets, layers, properties: {} };
}

/** A stage with some of everything on it, and the function that draws its next frame. */
function busyScene(renderer: render.Renderer, font: render.Font): { stage: render.Stage; draw(seconds: number): void } {
  const stage = renderer.stage({ background: 0x141029 });
  const floor = Array.from({ length: 4 }, () => new Array(60).fill(1));
  stage.backdrop(art('_b__/bbb_', 24), { parallax: 0.3, y: 200, driftX: 5 });
  stage.map(tileMap(16, [tileset('rock', 16)], [tileLayer(floor, 0, 17)]), new Map([['rock', art('hw/hh', 8)]]), {
    lit: true,
  });
  const things = stage.layer({ lit: true });
  const hud = stage.layer({ parallax: 0 });
  const hero = art('_y_/rrr/g_g', 8);
  const panel = art('yyy/y.y/yyy', 2);
  stage.lights.ambient = 0x606890;
  things.emit({ count: 40, life: 9, speed: [10, 60], size: [1, 3], colours: [0xffb23e], additive: true }, 320, 150);
  const draw = (seconds: number): void => {
    things.draw(hero, 200, 248);
    things.draw(hero, 400, 200, { rotation: 0.5, flash: 0.5 });
    things.line(20, 100, 120, 160, 0x62e3d3);
    stage.lights.point(210, 260, 90, 0xffb060, 1.5);
    stage.lights.cone(400, 250, 200, 0.3, 0xffffff);
    hud.nineSlice(panel, 8, 8, 300, 60, 2);
    hud.text(font, 'Score 012450. Zażółć gęślą jaźń, ÀÉÎÕÜ ß! Їжак ґанок є', 16, 14, { wrap: 280, scale: 2 });
    hud.text(font, 'Knock it to a star', 320, 300, { align: 'center', outline: 0, shadow: 0, colour: 0xffe682 });
    stage.render(seconds);
  };
  return { stage, draw };
}

let current: render.Renderer | undefined;

/** Replaces the page's renderer. */
async function start(options: render.RendererOptions = {}): Promise<render.Renderer> {
  current?.dispose();
  current = await render.createRenderer(document.querySelector('main') as HTMLElement, options);
  return current;
}

/** Starts the busy scene and leaves it paused. */
async function showBusyScene(options: render.RendererOptions = {}): Promise<render.Renderer> {
  const renderer = await start(options);
  busyScene(renderer, await render.loadFont('Tiny5')).draw(1);
  document.title = `Painted with ${renderer.backend}`;
  return renderer;
}

const kit = {
  app,
  engine,
  render,
  LAYER,
  art,
  pixels,
  letters,
  tileset,
  tileLayer,
  tileMap,
  busyScene,
  start,
  showBusyScene,
  loadPixi: () => import('./pixi-kit'),
};
export type RenderKit = typeof kit;
Object.assign(window, { kit });
// Started by the page itself, since a test's own scripts are exempt from its security policy.
if (location.search === '?strict') await showBusyScene();
