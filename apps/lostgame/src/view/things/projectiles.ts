import { Position, TICK_SECONDS } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { FLAME, Flame, Shot, ShotBurst, ShotReturned } from '../../rules/things/projectiles';
import type { ViewContext } from '../context/view-context';
import { castFrame } from '../effects/art';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

function trail(colours: readonly number[]): ParticlePreset {
  return { life: [0.15, 0.35], speed: [0, 20], areaX: 2, areaY: 2, size: [1, 2], colours };
}

const LOOKS = {
  bolt: { art: 'bolt', burst: 'bolt-hit', light: INK.mana, trail: trail(RAMPS.mana) },
  ice: { art: 'ice-shot', burst: 'frost-burst', light: 0xcfe0ff, trail: trail([0xffffff, 0xcfe0ff]) },
  fire: { art: 'fire-bomb', burst: 'fire-burst', light: INK.hurt, trail: trail(RAMPS.fire.slice(3)) },
} as const;

/** Ticks in which a flame rises, and dies down. */
const FLAME_EASE = 14;

export function shotsView({ view, world, art, layers, effects, stage }: ViewContext): void {
  view.on(ShotBurst, (at) => {
    effects.sound(LOOKS[at.kind].burst, at);
    effects.play(`${LOOKS[at.kind].art}/impact`, at.x, at.y);
  });
  view.on(ShotReturned, (at) => {
    effects.sound('shield-clang', at);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.system('draw', function drawShots(): void {
    world.each([Shot], ({ kind, vx, vy, ticks }, entity) => {
      const look = LOOKS[kind];
      const x = view.x(entity);
      const y = view.y(entity);
      const rotation = kind === 'fire' ? 0 : Math.atan2(vy, vx);
      layers.effects.draw(castFrame(art, `${look.art}/fly`, ticks * TICK_SECONDS), x, y, { rotation });
      layers.effects.emit(look.trail, x, y, { count: 60 * view.seconds });
      stage.lights.point(x, y, 64, look.light, 0.8);
    });
    world.each([Flame, Position], ({ ticks }, { x, y }) => {
      const dying = ticks - (FLAME.ticks - FLAME_EASE);
      const part = ticks < FLAME_EASE ? 'start' : dying < 0 ? 'burn' : 'end';
      layers.effects.draw(castFrame(art, `ground-flame/${part}`, (dying < 0 ? ticks : dying) * TICK_SECONDS), x, y);
      stage.lights.point(x, y - 6, 64, INK.hurt, 0.8);
    });
  });
}
