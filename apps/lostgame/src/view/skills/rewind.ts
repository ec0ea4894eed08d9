// While the world runs backwards, a veil covers it, and the hero and the formations leave echoes along the way that is being undone.

import { Ball, Platformer, TICK_SECONDS } from '@lostgame/engine';
import { poseOf } from '../../rules/hero/pose';
import { heroOf } from '../../rules/state/hero';
import { Formation } from '../../rules/things/formation-state';
import { HERO } from '../../rules/tuning';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { holdSound } from './held-sound';

/** Seconds from one echo to the next, and until one has faded. */
const ECHO = { every: 0.04, life: 0.45 };

const HOURGLASS = { scale: 2, alpha: 1 };

interface Echo {
  readonly animation: string;
  readonly seconds: number;
  readonly x: number;
  readonly y: number;
  readonly flipX: boolean;
  readonly madeAt: number;
}

function drawVeil({ view, layers, art, comfort }: ViewContext, strength: number): void {
  const { veil, hud } = layers;
  veil.rect(0, 0, SCREEN.width, SCREEN.height, 0x3a3fa8, 0.25 * strength);
  for (let band = 0; band < 7 && !comfort().reducedMotion; band++) {
    const y = SCREEN.height - ((view.elapsed * 240 + band * 53) % SCREEN.height);
    veil.rect(0, y, SCREEN.width, 1 + (band % 3), INK.paper, 0.1 * strength);
  }
  HOURGLASS.alpha = strength;
  hud.draw(art.hud.frame('skill/rewind'), SCREEN.width / 2, 70, HOURGLASS);
}

export function rewindView(context: ViewContext): void {
  const { view, world, art, layers } = context;
  holdSound(context, 'rewind', () => world.rewinding);
  let veil = 0;
  const echoes: Echo[] = [];
  function leaveEchoes(madeAt: number): void {
    const hero = heroOf(world);
    const { animation, ticks } = poseOf(world);
    const feet = { x: view.x(hero), y: view.y(hero) + HERO.height / 2 };
    const flipX = world.get(hero, Platformer).facing < 0;
    echoes.push({ animation: `hero/${animation}`, seconds: ticks * TICK_SECONDS, ...feet, flipX, madeAt });
    world.each([Formation, Ball], (_, { vx, vy }, entity) => {
      if (vx === 0 && vy === 0) return;
      echoes.push({
        animation: 'formation/spin',
        seconds: madeAt,
        x: view.x(entity),
        y: view.y(entity),
        flipX: false,
        madeAt,
      });
    });
  }
  view.system('draw', function drawRewind(): void {
    veil = world.rewinding ? 1 : Math.max(0, veil - view.seconds * 5);
    if (veil > 0) drawVeil(context, veil);
    const now = view.elapsed;
    while (echoes.length > 0 && now - echoes[0].madeAt >= ECHO.life) echoes.shift();
    if (world.rewinding && now - (echoes.at(-1)?.madeAt ?? -Infinity) >= ECHO.every) leaveEchoes(now);
    for (const { animation, seconds, x, y, flipX, madeAt } of echoes) {
      const alpha = 0.6 * (1 - (now - madeAt) / ECHO.life);
      layers.actors.draw((art.helmet ?? art.actors).frame(animation, seconds), x, y, {
        flipX,
        alpha,
        flash: 0.6,
        tint: INK.mana,
      });
    }
  });
}
