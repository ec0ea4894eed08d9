// The curtain of light that rises off her body. It fades with each phase that she loses, and fills the sky when her star is lit.
import { approach } from '@lostgame/engine';
import { BODY, pointBehind, SEGMENTS } from '../../../rules/bosses/wyrm/body';
import { Boss, bossOf } from '../../../rules/state/boss';
import { SCREEN } from '../../camera/framing';
import type { ViewContext } from '../../context/view-context';
import { mirrorsAwake } from './body';
import { COLOURS } from './colours';

/** Pixels: across one ray, and the height of those on her body and of those in the sky. */
const RAY = { width: 4, body: 46, sky: 96 };
/** A ray's bands from its foot up: the share of its height at which each ends, its colour and its opacity. */
const BANDS = [
  [0.3, COLOURS.aurora, 0.3],
  [0.62, COLOURS.aurora, 0.16],
  [1, COLOURS.violet, 0.16],
] as const;
/** The y of each curtain in the sky. */
const CURTAINS = [132, 196];

export function auroraView({ view, world, layers, comfort }: ViewContext): void {
  let sky = 0;
  function drawRay(x: number, y: number, height: number, strength: number): void {
    for (const [index, [end, colour, alpha]] of BANDS.entries()) {
      const [foot, top] = [BANDS[index - 1]?.[0] ?? 0, end].map((share) => Math.round(y - height * share));
      layers.glow.rect(Math.round(x), top, RAY.width, foot - top, colour, alpha * strength);
    }
  }
  view.system('draw', function drawAurora(): void {
    const { state, phase } = world.get(bossOf(world), Boss);
    const seconds = comfort().reducedMotion ? 0 : view.elapsed;
    const ripple = (along: number): number =>
      0.7 + 0.2 * Math.sin(along / 23 - seconds * 3) + 0.1 * Math.sin(along / 5 + seconds);
    sky = approach(sky, Number(state === 'defeat' || state === 'gone'), view.seconds / 1.5);
    const strength = (mirrorsAwake(world) / SEGMENTS) * Math.max(sky, 1 - 0.2 * phase);
    for (let behind = 0; behind < BODY.length; behind += RAY.width + 1) {
      const { x, y } = pointBehind(world, behind);
      drawRay(x, y, RAY.body * ripple(behind), strength);
    }
    for (let x = 0; sky > 0 && x < SCREEN.width; x += RAY.width) {
      for (const y of CURTAINS)
        drawRay(x, y + 22 * Math.sin(x / 74 + y + seconds * 0.7), RAY.sky * ripple(x + y), sky * 1.3);
    }
  });
}
