import { type Animation, approach, type View } from '@lostgame/engine';
import type { DrawStyle, Frame, Layer, LayerGroup, Stage } from '@lostgame/engine/render';
import { countLit, Star } from '../../rules/things/star-state';
import { showBackdrops } from './backdrops-view';
import type { Plane, Spot } from './decoration';
import type { Dressing } from './dress-level';
import { type LandmarkArt, landmarkView } from './landmark-view';
import type { ThemeArt } from './load-theme-art';
import { flicker, hazeScale, moteField } from './motion';
import { isInside } from './secrets';
import { TILE } from './terrain-grid';

export interface SceneryOptions {
  readonly stage: Stage;
  /** Filled with everything that is behind the actors. */
  readonly behind: LayerGroup;
  /** Filled with false walls, the haze of lamps, and motes. */
  readonly inFront: LayerGroup;
  readonly dressing: Dressing;
  readonly art: ThemeArt;
  readonly landmark?: LandmarkArt | undefined;
  /** Whether the player has asked for reduced motion. */
  readonly isStill: () => boolean;
  /** The hero's centre, for opening false walls. */
  readonly hero: () => Spot | undefined;
}

/** No decoration reaches farther than this from its pivot, in pixels. */
const DECORATION_REACH = 90;

/** A level has thousands of decorations. Those near the view are listed again when it has moved this many pixels. */
const NEARBY = 96;

/** The ambient light once every star is lit, and the seconds that the whole change would take. */
const STARLIGHT = 0xfff6ec;
const DAWN_SECONDS = 2;

const SECRET_FADE_SECONDS = 0.3;

/** How near, in cells, the hero's centre comes to a false wall before it fades, and how far before it returns. */
const SECRET_OPENS = 0.2;
const SECRET_SHUTS = 1;

/** Shows a dressed level, and sets the stage's ambient light. */
export function sceneryView(view: View, options: SceneryOptions): void {
  const { stage, behind, inFront, dressing, art, landmark, isStill } = options;
  showAmbientLight(view, options);
  showBackdrops(view, stage, behind, dressing, art);
  for (const layer of dressing.walls) behind.tiles(dressing.map, layer, art.images, { lit: true });
  if (landmark) landmarkView(view, stage, behind.layer({ lit: true }), landmark, isStill);
  showDecorations(view, options, 'back', behind.layer({ lit: true }));
  for (const layer of dressing.ground) behind.tiles(dressing.map, layer, art.images, { lit: true });
  showDecorations(view, options, 'surface', behind.layer({ lit: true }));
  showSecrets(view, options);
  showDecorations(view, options, 'glow', inFront.layer());
  showAir(view, options);
}

/** The level grows brighter and warmer with each star that is lit. */
function showAmbientLight(view: View, { stage, dressing: { look } }: SceneryOptions): void {
  const { world } = view;
  const wanted = (): number => Math.sqrt(countLit(world) / Math.max(1, world.rows(Star).length));
  let share = wanted();
  stage.lights.ceiling = look.ceiling;
  view.system('present', () => {
    share = approach(share, wanted(), view.seconds / DAWN_SECONDS);
    stage.lights.ambient = blend(look.ambient, STARLIGHT, share);
  });
}

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share);
  return (channel(16) << 16) | (channel(8) << 8) | channel(0);
}

function showDecorations(view: View, { stage, dressing, art }: SceneryOptions, plane: Plane, layer: Layer): void {
  const sprites = dressing.decorations
    .filter((decoration) => decoration.plane === plane)
    .map(
      ({
        tag,
        x,
        y,
        phase,
        flipX,
        quarterTurns,
      }): Spot & { animation: Animation<Frame>; phase: number; style: DrawStyle } => ({
        x,
        y,
        phase,
        animation: art.sheet.animation(tag),
        // Reading a fraction from a style allocates, so only the few that are turned have one.
        style: quarterTurns === 0 ? { flipX } : { rotation: (quarterTurns * Math.PI) / 2, flipX },
      }),
    );
  const { camera } = stage;
  let nearby = { x: Infinity, y: Infinity, zoom: 0, sprites };
  view.system('draw', () => {
    const hasMoved = Math.abs(camera.x - nearby.x) > NEARBY || Math.abs(camera.y - nearby.y) > NEARBY;
    if (hasMoved || camera.zoom < nearby.zoom) {
      const near = sprites.filter(({ x, y }) => camera.sees(x, y, DECORATION_REACH + NEARBY));
      nearby = { x: camera.x, y: camera.y, zoom: camera.zoom, sprites: near };
    }
    for (const { x, y, phase, animation, style } of nearby.sprites) {
      if (camera.sees(x, y, DECORATION_REACH)) layer.draw(animation.at(stage.elapsed + phase), x, y, style);
    }
  });
}

function showSecrets(view: View, { inFront, dressing, art, hero }: SceneryOptions): void {
  for (const secret of dressing.secrets) {
    const layers = secret.cover.map((layer) => inFront.tiles(dressing.map, layer, art.images, { lit: true }));
    let isOpen = false;
    let alpha = 1;
    view.system('present', () => {
      const at = hero();
      isOpen = at !== undefined && isInside(secret, at.x / TILE, at.y / TILE, isOpen ? SECRET_SHUTS : SECRET_OPENS);
      alpha = approach(alpha, isOpen ? 0 : 1, view.seconds / SECRET_FADE_SECONDS);
      for (const layer of layers) {
        layer.alpha = alpha;
        layer.visible = alpha > 0;
      }
    });
  }
}

function showAir(view: View, { stage, inFront, dressing, art }: SceneryOptions): void {
  const { camera, lights } = stage;
  const layer = inFront.layer({ additive: true });
  const haze = art.sheet.frame('haze');
  const style: DrawStyle = {};
  const drawMotes = moteField(dressing.look.motes, (x, y, size, colour, alpha) =>
    layer.rect(x, y, size, size, colour, alpha),
  );
  view.system('draw', () => {
    for (const light of dressing.lights) {
      if (!camera.sees(light.x, light.y, light.radius)) continue;
      const strength = flicker(light, stage.elapsed);
      lights.point(light.x, light.y, light.radius, light.colour, light.intensity * strength);
      if (light.haze === 0) continue;
      style.tint = light.colour;
      style.alpha = light.haze * strength;
      style.scale = hazeScale(light);
      layer.draw(haze, light.x, light.y, style);
    }
    drawMotes(camera.x - stage.width / 2, camera.y - stage.height / 2, stage.elapsed);
  });
}
