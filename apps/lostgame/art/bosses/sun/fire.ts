// A flare and the shade before it, the ball that she becomes, and Pip's last spark.
import { type Animations, ramp } from '@lostgame/pipeline/art';
import { TURN } from '../../actors/kit/cel';
import { INK, RED, WHITE } from '../../actors/kit/colours';
import { paint, tone } from '../../screens/paint/ink';
import { haze } from '../../screens/paint/noise';
import { disc, grow, length, place, starShape } from '../../screens/paint/shapes';
import { PIP_SHAPE } from '../../screens/story/pip';
import { frames, still } from './frames';

const PEARL = ramp('5a48a8 8c74dc c0acfc e8dcff ffffff');

export function fireAnimations(): Animations {
  return {
    // It swells at once to the size of its warning, then burns out from the middle.
    flare: {
      ...frames(80, 8, 55, (image, middle, age) =>
        paint(image, disc(middle, middle, middle - 1), (x, y) => {
          const angle = Math.atan2(y - middle, x - middle);
          const reach =
            (24 + 9 * Math.sqrt(age)) * (0.8 + 0.4 * haze(Math.cos(angle) * 4 + 9 + age * 2, Math.sin(angle) * 4 + 9));
          const out = length(x - middle, y - middle) / reach;
          if (out > 1 || out < age * 1.7 - 0.65) return undefined;
          return tone([...RED, WHITE], 1.2 + (1 - out) * 6 - age * 1.4, x, y, 0.4);
        }),
      ),
      loop: false,
    },
    shade: still(64, (image, middle) => paint(image, disc(middle, middle, 30), INK)),
    // It flies to the right.
    comet: frames(96, 6, 45, (image, middle, phase) =>
      paint(image, disc(middle, middle, middle - 1), (x, y) => {
        const [along, across] = [x + 0.5 - middle, y + 0.5 - middle];
        const tail = 2 + 0.6 * Math.sin(across * 0.9 + phase * TURN);
        const out = length(along < 0 ? along / tail : along, across) / 18;
        if (out > 1) return undefined;
        const shell = length(along, across) / 18;
        return shell < 0.8 ? PEARL[0] : tone(PEARL, shell < 1 ? 3.4 + along / 14 : (1 - out) * 7, x, y, 0.4);
      }),
    ),
    spark: frames(48, 6, 80, (image, middle, phase) => {
      paint(image, starShape(middle, middle, 20 + 3 * Math.sin(phase * TURN), 5), PEARL[3]);
      paint(image, grow(place(PIP_SHAPE, middle, middle + 1, 0.9), 1.5), (_, __, depth) =>
        depth < 1.5 ? PEARL[1] : WHITE,
      );
    }),
  };
}
