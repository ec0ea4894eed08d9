// The short way onto the screen. It only joins public parts, so a game that outgrows it can join them itself.
import type { Sheet } from '../assets/sheet';
import type { TileMap } from '../assets/tile-map';
import type { Actions } from '../core/actions';
import type { Entity } from '../core/entity';
import { createView, type View } from '../core/view';
import type { World } from '../core/world';
import type { Bindings } from '../input/bindings';
import { createInput } from '../input/input';
import type { Input } from '../input/types';
import { Terrain } from '../physics/terrain';
import { drawSprites } from '../render/draw-sprites';
import type { Frame } from '../render/frame';
import { loadMapImages } from '../render/load';
import { createRenderer, type RendererOptions } from '../render/renderer';
import type { Stage } from '../render/stage';
import { createLoop, type Loop } from './loop';
import { drawPlainBoxes, withPlainTiles } from './placeholders';
import { usualBindings } from './usual-bindings';
import { worldScene } from './world-scene';

/** What `startGame` shows. */
export interface GameOptions<Name extends string> extends RendererOptions {
  readonly world: World;
  readonly controls: Actions<Name>;
  /** Not needed for `left`, `right`, `up`, `down`, `jump`, `attack` and `dash`, which have the usual keys. */
  readonly bindings?: Bindings<NoInfer<Name>>;
  /** Drawn behind the entities. Its tile objects that have a kind are not, since those are for spawning. */
  readonly map?: TileMap;
  /** Where each `Sprite` finds its animation. */
  readonly sheets?: readonly Sheet<Frame>[];
  /** The entity that the camera follows, within the terrain's edges. */
  readonly follow?: Entity;
  /** Text for the top left corner, asked for in every frame. */
  readonly hud?: () => string;
  /** An element with a size of its own. The game fills the window by default. */
  readonly container?: HTMLElement;
}

/** The parts of a game that `startGame` has started. */
export interface RunningGame<Name extends string> {
  readonly loop: Loop;
  readonly view: View;
  readonly stage: Stage;
  readonly input: Input<Name>;
  /** Stops the game and takes it off the page. */
  dispose(): void;
}

const NIGHT = 0x1b1d36;

function sceneryOf(map: TileMap): TileMap {
  const layers = map.layers.map((layer) =>
    layer.type === 'objects' ? { ...layer, objects: layer.objects.filter(({ kind }) => kind === '') } : layer,
  );
  return { ...map, layers };
}

function addElement(view: View, parent: HTMLElement, style: Partial<CSSStyleDeclaration>): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  Object.assign(element.style, style);
  view.onDispose(() => element.remove());
  return element;
}

function showText(view: View, container: HTMLElement, text: () => string): void {
  const look = { font: 'bold 24px monospace', color: '#fff', textShadow: '0 2px #000', whiteSpace: 'pre' };
  const line = addElement(view, container, { ...look, position: 'absolute', left: '16px', top: '12px' });
  line.role = 'status';
  view.system('draw', function hud(): void {
    const now = text();
    if (line.textContent !== now) line.textContent = now;
  });
}

function followEntity(view: View, { camera }: Stage, entity: Entity): void {
  const { world } = view;
  if (world.hasResource(Terrain)) {
    const { left, top, right, bottom } = world.resource(Terrain);
    camera.bounds = { x: left, y: top, width: right - left, height: bottom - top };
  }
  view.system('present', function follow(): void {
    if (world.isAlive(entity)) camera.follow(view.x(entity), view.y(entity), view.seconds);
  });
}

/**
 * Plays a world in the page, with a renderer, a camera, keyboard, pad and the loop. Tiles with no image and entities
 * with no `Sprite` are drawn as plain shapes.
 */
export async function startGame<Name extends string>(options: GameOptions<Name>): Promise<RunningGame<Name>> {
  const { world, controls, map, sheets = [], follow, hud, bindings = usualBindings(controls.names) } = options;
  const images = map ? await loadMapImages(map) : new Map<string, Frame>();
  const view = createView(world);
  try {
    const container =
      options.container ?? addElement(view, document.body, { position: 'fixed', inset: '0', background: '#000' });
    const renderer = await createRenderer(container, options);
    view.onDispose(() => renderer.dispose());
    const stage = renderer.stage({ background: map?.background ?? NIGHT });
    if (map) stage.map(withPlainTiles(sceneryOf(map), images), images);
    const things = stage.layer();
    drawPlainBoxes(view, things);
    drawSprites(view, sheets, things);
    if (follow !== undefined) followEntity(view, stage, follow);
    if (hud) showText(view, container, hud);
    const input = createInput(controls, bindings);
    view.onDispose(input.dispose);
    const scene = worldScene({ world, view, input });
    const loop = createLoop({
      tick: scene.tick,
      draw(alpha, seconds): void {
        scene.draw(alpha, seconds);
        // After the view's systems, and not one of them, so that those the game adds later are painted too.
        stage.render(seconds);
      },
    });
    view.onDispose(loop.stop);
    loop.start();
    return { loop, view, stage, input, dispose: () => view.dispose() };
  } catch (error) {
    view.dispose();
    throw error;
  }
}
