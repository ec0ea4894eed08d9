// The short way onto the screen. It only joins public parts, so a game that outgrows it can join them itself.
import { sceneryOf } from '../assets/scenery';
import type { Sheet } from '../assets/sheet';
import type { TileMap } from '../assets/tile-map';
import { type Actions, type AnalogActions, defineActions } from '../core/actions';
import type { Entity } from '../core/entity';
import type { PlayerInput } from '../core/input-frame';
import type { View } from '../core/view';
import type { World } from '../core/world';
import type { PartialBindings } from '../input/bindings';
import { createInput } from '../input/input';
import type { Input } from '../input/types';
import { drawSprites } from '../render/draw-sprites';
import { followEntity } from '../render/follow-entity';
import type { Frame } from '../render/frame';
import type { Layer } from '../render/layer';
import { loadMapImages } from '../render/load';
import { createRenderer, type RendererOptions } from '../render/renderer';
import type { Stage } from '../render/stage';
import { createLoop, type Loop } from './loop';
import { drawPlainBoxes } from './placeholders';
import { createSession, type Session } from './session';
import { usualBindings } from './usual-bindings';

/** What `startGame` shows. */
export interface GameOptions<Name extends string> extends RendererOptions {
  readonly world: World;
  /** None by default. */
  readonly controls?: Actions<Name>;
  /** Not needed for `left`, `right`, `up`, `down`, `jump`, `attack`, `dash` and `click`, which have the usual keys. */
  readonly bindings?: PartialBindings<NoInfer<Name>>;
  /** Drawn behind the entities. Its tile objects with a kind of the game's own are not, since those are for spawning. */
  readonly map?: TileMap;
  /** The map's images, if they are loaded already. */
  readonly images?: ReadonlyMap<string, Frame>;
  /** Where each `Sprite` finds its animation. */
  readonly sheets?: readonly Sheet<Frame>[];
  /** Makes what gives each sprite's angle. With `trackAngles`, sprites turn with their rigid bodies. */
  readonly rotation?: (view: View) => (entity: Entity) => number;
  /** The entity that the camera follows, within the terrain's edges. */
  readonly follow?: Entity;
  /** Text for the top left corner, asked for in every frame. */
  readonly hud?: () => string;
  /** Inputs to play in place of the player's, one for each tick. */
  readonly replay?: readonly PlayerInput[];
  /** Whether the run is over. No tick runs while it is, and the last is still drawn. */
  readonly until?: (world: World) => boolean;
  /** An element with a size of its own. The game fills the window by default. */
  readonly container?: HTMLElement;
}

/** The parts of a game that `startGame` has started. */
export interface RunningGame<Name extends string, Sampled extends PlayerInput = number> {
  readonly loop: Loop;
  /** Pauses the game, gives its inputs so far, and takes the debug tools. */
  readonly session: Session<undefined, Sampled>;
  readonly view: View;
  readonly stage: Stage;
  /** Where the entities are drawn. Draw more on it, or give it to `sortByDepth`. */
  readonly layer: Layer;
  readonly input: Input<Name, Sampled>;
  /** Stops the game and takes it off the page. */
  dispose(): void;
}

const BACKGROUND = 0x1b1d36;

function addElement(parent: HTMLElement, style: Partial<CSSStyleDeclaration>): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  Object.assign(element.style, style);
  return element;
}

function showText(view: View, container: HTMLElement, text: () => string): void {
  const look = { font: 'bold 24px monospace', color: '#fff', textShadow: '0 2px #000', whiteSpace: 'pre' };
  const line = addElement(container, { ...look, position: 'absolute', left: '16px', top: '12px' });
  view.onDispose(() => line.remove());
  line.role = 'status';
  view.system('draw', function hud(): void {
    const now = text();
    if (line.textContent !== now) line.textContent = now;
  });
}

function drawWorld<Name extends string>(
  view: View,
  stage: Stage,
  options: GameOptions<Name>,
  images: ReadonlyMap<string, Frame>,
): Layer {
  const { map, sheets = [], follow, rotation } = options;
  if (map) stage.map(sceneryOf(map), images);
  const things = stage.layer();
  drawPlainBoxes(view, things);
  drawSprites(view, sheets, things, { rotation: rotation?.(view) });
  if (follow !== undefined) followEntity(view, stage.camera, follow);
  return things;
}

/** A loop that paints after all of the view's systems, so that those the game adds later are painted too. */
function createPaintingLoop(session: Session<undefined, PlayerInput>): Loop {
  let dirty = false;
  session.view.onDispose(() => {
    dirty = false;
  });
  session.view.system('draw', function markDirty(): void {
    dirty = true;
  });
  function paint(): void {
    if (dirty) session.stage.render(session.view.seconds);
    dirty = false;
  }
  const loop = createLoop({
    tick: session.tick,
    draw(alpha, seconds): void {
      session.draw(alpha, seconds);
      paint();
    },
  });
  // The debug timeline draws the view while the loop is frozen.
  loop.onFrame(paint);
  return loop;
}

/**
 * Plays a world in the page, with a renderer, a camera, keyboard, mouse, pad and the loop. Tiles with no image and
 * entities with no `Sprite` are drawn as plain shapes.
 */
export function startGame<Name extends string, Axis extends string>(
  options: GameOptions<Name> & { readonly controls: AnalogActions<Name, Axis> },
): Promise<RunningGame<Name, PlayerInput>>;
export function startGame<Name extends string>(options: GameOptions<Name>): Promise<RunningGame<Name>>;
export async function startGame<Name extends string>(
  options: GameOptions<Name>,
): Promise<RunningGame<Name, PlayerInput>> {
  const { world, controls = defineActions<Name>([]), map, hud, replay, until } = options;
  const { bindings = usualBindings(controls.names) } = options;
  const images = options.images ?? (map ? await loadMapImages(map) : new Map<string, Frame>());
  const cleanUps: (() => void)[] = [];
  function freeAll(): void {
    for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
  }
  try {
    const container =
      options.container ?? addElement(document.body, { position: 'fixed', inset: '0', background: '#000' });
    if (!options.container) cleanUps.push(() => container.remove());
    const renderer = await createRenderer(container, options);
    cleanUps.push(() => renderer.dispose());
    const input = createInput(controls, bindings, { area: container });
    cleanUps.push(input.dispose);
    let layer!: Layer;
    const session = createSession<undefined, PlayerInput>({
      create: () => world,
      present(view: View): Stage {
        view.onDispose(freeAll);
        const stage = renderer.stage({ background: map?.background ?? BACKGROUND });
        layer = drawWorld(view, stage, options, images);
        if (hud) showText(view, container, hud);
        return stage;
      },
      input,
      replay,
      until,
    });
    const { view, stage, dispose } = session;
    const loop = createPaintingLoop(session);
    cleanUps.push(loop.stop);
    loop.start();
    return { loop, session, view, stage, layer, input, dispose };
  } catch (error) {
    freeAll();
    throw error;
  }
}
