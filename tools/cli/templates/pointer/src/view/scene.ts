// Draws a level. It reads the world and never changes it.
import { Dragged, draggableAt, type Entity, NO_ENTITY, RigidGravity, RigidImpact, type View } from '@lostgame/engine';
import { drawRigidBodies, setFilters } from '@lostgame/engine/pixi';
import {
  dragAndZoom,
  drawSprites,
  type Layer,
  type ParticlePreset,
  type Renderer,
  type Stage,
  trackAngles,
} from '@lostgame/engine/render';
import { type Level, SHORE } from '../levels';
import { isLit } from '../rules/lamp';
import { movesOf } from '../rules/moves';
import { Controls, Lamp, Splashed } from '../rules/state';
import type { Assets } from './assets';
import { drawLamp } from './lamp';
import { animateWater, water } from './water';

export const SCREEN = { width: 960, height: 540, smooth: true };
/** As far as the camera goes. The sky's picture covers the part above the sea. */
const BOUNDS = { x: -960, y: -860, width: 1920, height: 1080 };
const CREAM = 0xfff4e0;

function drawScenery(view: View, { things, sky }: Assets, level: Level, back: Layer, sea: Layer): void {
  const { x, y, width, height } = BOUNDS;
  let [seconds, boatX] = [0, -400];
  view.system('draw', function scenery(): void {
    seconds += view.seconds;
    if (isLit(view.world)) boatX += 36 * view.seconds;
    back.stretch(sky, x, y, width, -y + 1);
    back.draw(things.frame('boat'), boatX, 3, { rotation: 0.04 * Math.sin(1.5 * seconds) });
    if (level.seeSaw) back.draw(things.frame('trestle'), level.seeSaw.x, level.seeSaw.y);
    for (const [left, right] of level.rocks) {
      back.stretch(
        things.frame(right - left < 100 ? 'pillar' : 'rock'),
        left - 4,
        SHORE - 2,
        right - left + 8,
        2 - SHORE + 6,
      );
    }
    // Without the shader the sea still mirrors the sky. What sinks shows dimly through it.
    back.stretch(sky, x, 0, width, -y / 1.7, { flipY: true });
    sea.rect(x, 0, width, y + height, 0x2f2486, 0.55);
  });
}

function addParticles(view: View, { things }: Assets, { camera }: Stage, layer: Layer): void {
  const animation = things.animation('dot');
  const spray: ParticlePreset = {
    life: [0.4, 0.8],
    speed: [80, 280],
    angle: -Math.PI / 2,
    spread: 1.1,
    gravity: 800,
    areaX: 20,
    size: [0.2, 0.5],
    colours: [0xdcecff],
    animation,
  };
  const dust: ParticlePreset = {
    count: 5,
    life: [0.3, 0.6],
    speed: [20, 70],
    drag: 3,
    size: [0.4, 0.8],
    endSize: 2,
    alpha: 0.35,
    colours: [CREAM],
    animation,
  };
  const gust: ParticlePreset = {
    life: 1,
    speed: [380, 560],
    angle: 0,
    spread: 0.04,
    areaX: 960,
    areaY: 260,
    size: [0.6, 1.2],
    alpha: 0.5,
    fade: 'in-out',
    animation: things.animation('streak'),
  };
  view.on(Splashed, ({ x, speed }) => layer.emit(spray, x, 0, { count: Math.abs(speed) / 16 }));
  view.on(RigidImpact, ({ x, y, speed }) => {
    if (speed > 120) layer.emit(dust, x, y);
    if (speed > 500) camera.shake(2);
  });
  view.system('present', () =>
    layer.emit(gust, -200, -300, { count: view.world.resource(RigidGravity).x * view.seconds }),
  );
}

function highlight(view: View, layer: Layer): void {
  const { world } = view;
  let chosen: Entity = NO_ENTITY;
  view.system('present', function choose(): void {
    const [held, pointer] = [world.first(Dragged), world.input(Controls).pointer()];
    chosen = held === NO_ENTITY && pointer ? draggableAt(world, pointer.x, pointer.y) : held;
    document.body.style.cursor = held !== NO_ENTITY ? 'grabbing' : chosen !== NO_ENTITY ? 'grab' : '';
  });
  drawRigidBodies(view, layer, (entity) => (entity === chosen ? { stroke: CREAM, thickness: 2 } : undefined));
}

function drawHud(view: View, { font }: Assets, level: Level, hud: Layer): void {
  const { world } = view;
  view.system('draw', function words(): void {
    const hint = world.first(Lamp) === NO_ENTITY ? 'The lamp has sunk. Undo brings it back' : level.hint;
    hud.text(font, level.name, 24, 16, { colour: CREAM, scale: 1.5 });
    hud.text(font, `Moves ${movesOf(world)}  ·  Par ${level.par}`, 24, 52, { colour: 0xffd98a });
    if (!isLit(world))
      hud.text(font, hint, SCREEN.width / 2, 486, { colour: CREAM, outline: 0x2a155c, align: 'center', wrap: 640 });
  });
}

export function presentLevel(view: View, renderer: Renderer, assets: Assets, level: Level): Stage {
  const stage = renderer.stage({ background: 0x141a3c });
  const { camera } = stage;
  camera.bounds = BOUNDS;
  camera.zoom = level.zoom;
  camera.moveTo(0, -130 / level.zoom);
  dragAndZoom(stage, { minZoom: SCREEN.width / BOUNDS.width, maxZoom: 3 });

  // The HUD is outside the group, so the water does not mirror it.
  const scene = stage.group();
  const [back, pieces, lines, sea] = [scene.layer(), scene.layer(), scene.layer(), scene.layer()];
  const light = scene.layer({ additive: true });
  setFilters(scene, [water]);

  drawScenery(view, assets, level, back, sea);
  drawSprites(view, assets.things, pieces, { rotation: trackAngles(view) });
  highlight(view, lines);
  drawLamp(view, assets, lines, light);
  addParticles(view, assets, stage, pieces);
  animateWater(view, camera);
  if (level.name) drawHud(view, assets, level, stage.layer({ parallax: 0 }));
  view.system('draw', () => stage.render(view.seconds));
  return stage;
}
