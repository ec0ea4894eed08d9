import { type Animations, createRandom, type Point } from '@lostgame/pipeline/art';
import { burst, cycle, easeOut, halo, oneShot } from '../effects/shapes';
import { type Cel, reach } from '../kit/cel';
import { LIME, WHITE } from '../kit/colours';

function drawArc(cel: Cel, degrees: number, from: number, to: number, seed: number, colour: number): void {
  const random = createRandom(seed);
  let last: Point = reach([0, 0], degrees, from);
  for (let out = from + 3, side = seed % 2 ? 90 : -90; out <= to; out += 3, side = -side) {
    const next = reach(reach([0, 0], degrees, out), degrees + side, random.range(0.5, 3));
    cel.line(last, next, colour);
    last = next;
  }
}

export function bolt(): Animations {
  return {
    'bolt/fly': cycle(48, 4, 50, (cel, _, index) => {
      halo(cel, 10, LIME[2], 120);
      cel.stroke([1, 0], [-14 - (index % 2) * 3, 0], 4.2, LIME[1], 0.5).stroke([2, 0], [-9, 0], 3.6, LIME[3], 0.5);
      drawArc(cel, 172, 2, 21, index, LIME[3]);
      drawArc(cel, 194, 2, 15, index + 5, LIME[2]);
      cel.stroke([3, 0], [-4, 0], 2.4, WHITE, 0.6);
    }),
    'bolt/impact': oneShot(48, 6, 45, (cel, age, index) => {
      burst(cel, age, 16, LIME);
      if (index > 3) return;
      for (let fork = 0; fork < 5; fork++)
        drawArc(cel, fork * 72 + 20, 3 + age * 18, 12 + easeOut(age) * 10, index + fork, LIME[3]);
    }),
  };
}
