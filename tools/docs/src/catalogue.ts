// The gallery's examples, by group and by the name of their file in gallery/examples.

/** What the site and the tests need to know of an example. */
export interface Entry {
  readonly title: string;
  /** The page, and perhaps the heading, that explains it. The site links each to the other. */
  readonly manual: string;
  /** The keys that it takes. The site shows them as buttons, and the test holds the first. */
  readonly keys?: readonly string[];
  /** Whether it takes the pointer. The test then drags across it. */
  readonly pointer?: boolean;
  /** Whether it shows something that the 2D canvas skips, so that the test must use WebGL. */
  readonly webgl?: boolean;
}

const RUN = ['ArrowRight', 'ArrowLeft', 'Space'];
const WALK = ['ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown'];
const keys = ['Space'];
const pointer = true;

export const CATALOGUE: Readonly<Record<string, Readonly<Record<string, Entry>>>> = {
  'First steps': {
    hello: { title: 'Hello, sprite', manual: 'engine/app.md#the-short-way' },
    animation: { title: 'Animation', manual: 'engine/sheets.md#playing-an-animation', keys },
    atlas: { title: 'Atlas and grid sheet', manual: 'engine/sheets.md#atlases' },
    loading: { title: 'Loading with progress', manual: 'engine/loading.md' },
    keys: { title: 'Keys and pad', manual: 'engine/input.md', keys: [...WALK, 'Space'] },
    pointer: { title: 'Pointer', manual: 'engine/input.md#sticks-and-the-pointer', pointer },
    timers: { title: 'Timers', manual: 'engine/time.md#timers' },
    tweens: { title: 'Tweens', manual: 'engine/time.md#tweens' },
  },
  Physics: {
    platformer: { title: 'Platformer', manual: 'engine/physics.md#the-platformer-controller', keys: RUN },
    slopes: { title: 'Slopes and lifts', manual: 'engine/physics.md#bodies-and-platforms', keys },
    curves: { title: 'Curves and bullets', manual: 'engine/motion.md#curves-and-path-followers', keys },
    'rigid-bodies': { title: 'Rigid bodies', manual: 'engine/physics.md#rigid-bodies', pointer },
    joints: { title: 'Joints and ropes', manual: 'engine/physics.md#rigid-bodies', pointer },
    dragging: { title: 'Drag and fling', manual: 'engine/physics.md#dragging-and-flinging', pointer },
    balls: { title: 'Balls and an aim line', manual: 'engine/physics.md#balls', pointer },
    bricks: { title: 'Breaking tiles', manual: 'engine/physics.md#breaking-and-placing-tiles', pointer },
    raycast: { title: 'Line of sight', manual: 'engine/physics.md#queries', pointer },
  },
  'From above': {
    'top-down': { title: 'Top-down movement', manual: 'engine/top-down.md#characters', keys: WALK },
    pushing: { title: 'Pushing', manual: 'engine/top-down.md#blocking-and-pushing', keys: WALK },
    rooms: { title: 'Rooms', manual: 'engine/rooms.md#playing-and-saving', keys: WALK },
    'hit-boxes': { title: 'Hit boxes', manual: 'engine/physics.md#sensors-and-hit-boxes', keys },
    'path-finding': { title: 'Path-finding', manual: 'engine/navigation.md', pointer },
    'flow-field': { title: 'Flow field', manual: 'engine/navigation.md', pointer },
  },
  Maps: {
    tiled: { title: 'A Tiled map', manual: 'engine/maps.md#objects-into-entities' },
    hexagons: { title: 'Hexagons', manual: 'engine/maps.md#isometric-staggered-and-hexagonal-maps', pointer },
    isometric: { title: 'Isometric', manual: 'engine/maps.md#isometric-staggered-and-hexagonal-maps', pointer },
    ldtk: { title: 'An LDtk project', manual: 'engine/ldtk.md' },
  },
  Cameras: {
    camera: { title: 'Follow, shake and turn', manual: 'engine/render.md#camera', keys },
    'drag-and-zoom': { title: 'Drag and zoom', manual: 'engine/render.md#drag-and-zoom', pointer },
    'split-screen': {
      title: 'Split screen',
      manual: 'engine/render.md#several-cameras',
      keys: [...WALK, 'KeyW', 'KeyA', 'KeyS', 'KeyD'],
    },
    minimap: { title: 'Minimap', manual: 'engine/render.md#several-cameras' },
  },
  Drawing: {
    sorting: { title: 'Sorting by y', manual: 'engine/render.md#sorting-by-y-or-a-key' },
    children: { title: 'Child transforms', manual: 'engine/render.md#sprites-on-rigid-bodies-and-on-each-other' },
    particles: { title: 'Particles', manual: 'engine/render.md#particles', pointer },
    lights: { title: 'Lights', manual: 'engine/render.md#lights', pointer },
    text: { title: 'Pixel text', manual: 'engine/render.md#text' },
    'smooth-art': { title: 'Smooth art', manual: 'engine/smooth.md#art' },
    'smooth-text': { title: 'Smooth text', manual: 'engine/smooth.md#text' },
  },
  'With pixi.js': {
    shapes: { title: 'Shapes', manual: 'engine/pixi.md#circles-arcs-and-polygons' },
    filters: { title: 'Filters', manual: 'engine/pixi.md#filters-and-shaders', keys, webgl: true },
    shader: { title: 'A shader', manual: 'engine/pixi.md#filters-and-shaders', webgl: true },
    masks: { title: 'Masks', manual: 'engine/pixi.md#masks', pointer },
    containers: { title: 'pixi.js containers', manual: 'engine/pixi.md#any-pixijs-container' },
  },
  'Round the game': {
    sound: { title: 'Sound', manual: 'engine/audio.md#sound-files', pointer },
    scenes: { title: 'Scenes', manual: 'engine/app.md#scenes', keys },
    menus: {
      title: 'Menus and dialogue',
      manual: 'ui.md#ready-made-parts',
      keys: [...WALK, 'Enter'],
    },
    saves: { title: 'Saves', manual: 'engine/app.md#saves', pointer },
  },
  'The same every time': {
    snapshots: { title: 'Snapshots', manual: 'engine/core.md#snapshots', keys: ['KeyL', 'KeyS'] },
    replay: { title: 'Replay', manual: 'engine/core.md#replays', pointer },
    rewind: { title: 'Rewind', manual: 'engine/core.md#rewind', keys: ['KeyR'] },
    headless: { title: 'Headless', manual: 'engine/core.md' },
  },
};
