// The picture. It reads the world and never writes it.
import { NO_ENTITY, Position, sceneryOf, type View } from '@lostgame/engine';
import {
  createFade,
  drawSprites,
  followEntity,
  type ParticlePreset,
  type Renderer,
  type Stage,
  sortByDepth,
} from '@lostgame/engine/render';
import type { Assets, Room } from './assets';
import { BeaconLit, EmberTaken, EnemyBeaten, EnemyHit, Fainted, Glow, Healed, Hero, Hurt } from './rules/state';
import { HERO } from './tuning';

export const SCREEN = { width: 384, height: 216 };

const BURST = { life: [0.2, 0.5], speed: [30, 110], drag: 5, size: [1, 2] } as const;
const SPARKS: ParticlePreset = { ...BURST, count: 10, colours: [0xffffff, 0xffe98a] };
const SPLASH: ParticlePreset = {
  ...BURST,
  count: 26,
  size: [2, 4],
  endSize: 0.3,
  colours: [0xffffff, 0xffc4dc, 0xd04c98],
};
const LOVE: ParticlePreset = { ...BURST, count: 12, colours: [0xffffff, 0xf5705e, 0xd13b48] };
const FLAMES: ParticlePreset = {
  ...BURST,
  count: 60,
  life: [0.5, 1.6],
  gravity: -120,
  colours: [0xfffbe8, 0xffb638, 0xf0702a],
};
const MOTES: ParticlePreset = {
  life: [2, 4],
  speed: [2, 8],
  sway: 5,
  fade: 'in-out',
  areaX: SCREEN.width,
  areaY: SCREEN.height,
};

function addEffects(view: View, stage: Stage, { ambient, motes }: Room): void {
  const { camera, lights } = stage;
  const effects = stage.layer();
  view.on(EnemyHit, ({ x, y }) => effects.emit(SPARKS, x, y - 4));
  view.on(EnemyBeaten, ({ x, y }) => effects.emit(SPLASH, x, y - 4));
  view.on(Healed, ({ x, y }) => effects.emit(LOVE, x, y - 4));
  view.on(EmberTaken, ({ x, y }) => effects.emit(FLAMES, x, y, { count: 24 }));
  view.on(BeaconLit, ({ x, y }) => effects.emit(FLAMES, x, y - 16));
  view.on(Hurt, () => camera.shake(3));
  view.system('draw', function atmosphere(): void {
    effects.emit(MOTES, camera.x, camera.y, { count: 30 * view.seconds, colour: motes });
    lights.ambient = ambient;
    lights.ceiling = 1.35;
    view.world.each([Glow, Position], ({ radius, colour }, _, entity) => {
      const flicker = 0.04 * Math.sin(view.elapsed * 6 + entity);
      lights.point(view.x(entity), view.y(entity) - 6, radius, colour, 0.8 + flicker);
    });
  });
}

/** Her hearts, and a bubble over whoever she could talk to. */
function addHud(view: View, stage: Stage, { things }: Assets): void {
  const [bubbles, hud] = [stage.layer(), stage.layer({ parallax: 0 })];
  view.system('draw', function hearts(): void {
    const { hearts, listener } = view.world.get(view.world.first(Hero), Hero);
    hud.rect(2, 3, 10 * HERO.hearts + 5, 14, 0x100c1c, 0.6);
    for (let index = 0; index < HERO.hearts; index++) {
      hud.draw(things.frame(index < hearts ? 'life-full' : 'life-lost'), 9 + 10 * index, 10);
    }
    if (listener !== NO_ENTITY)
      bubbles.draw(things.frame('talk', view.elapsed), view.x(listener), view.y(listener) - 20);
  });
}

export function presentRoom(view: View, renderer: Renderer, assets: Assets, room: Room): Stage {
  const stage = renderer.stage({ background: 0x100c1c });
  const layers = stage.map(sceneryOf(room.map), room.images, { lit: true });
  // The frames have room for a sword below the feet, so their bottoms would be the wrong depth.
  const depth = (entity: number): number => view.y(entity) + 6;
  drawSprites(view, [assets.hero, assets.things], sortByDepth(layers.get('props')), { depth });
  followEntity(view, stage.camera, view.world.first(Hero));
  addEffects(view, stage, room);
  addHud(view, stage, assets);
  const fade = createFade(view, stage, 0x100c1c);
  fade.in();
  view.on(Fainted, () => fade.out({ seconds: 0.8, delay: 0.9 }));
  view.system('draw', function paint(): void {
    stage.render(view.seconds);
  });
  return stage;
}
