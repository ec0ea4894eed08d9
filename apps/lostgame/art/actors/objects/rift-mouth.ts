// A rift is a black whirl in a ring of light. It is drawn in greys, and the game tints each pair.

import { type Animations, Raster, ramp, shade } from '@lostgame/pipeline/art';
import { cycle, halo } from '../effects/shapes';
import { Cel, reach, TURN } from '../kit/cel';
import { INK, WHITE } from '../kit/colours';

const GREYS = ramp('08060e 24222c 55545c 9a9aa0 d8d8dc ffffff');
const RUNES = [
  '..#..\n..#..\n.###.\n.###.\n#####',
  '#####\n#...#\n#...#\n#...#\n#####',
  '#...#\n.#.#.\n..#..\n.#.#.\n#...#',
];

function drawMouth(cel: Cel, phase: number): void {
  halo(cel, 20, WHITE, 70);
  cel.layer(INK, (sheet) =>
    sheet.disc([0, 0], 15, (x, y) => {
      const distance = Math.hypot(x, y);
      const arm = Math.sin(Math.atan2(y, x) * 3 + distance * 0.55 + phase * TURN);
      if (distance > 13.3 + arm * 1.4) return undefined;
      return shade(GREYS, Math.max(0, (distance - 4.5) / 7) ** 1.3 * (0.82 + arm * 0.26));
    }),
  );
  for (let mote = 0; mote < 5; mote++) {
    const age = (phase + mote * 0.4) % 1;
    cel.dot(reach([0, 0], mote * 72 + age * 70, 20 - age * 6), WHITE);
  }
}

/** An arrowhead that points right. */
function arrow(): Raster {
  return new Cel(12).layer(INK, (sheet) =>
    sheet.polygon(
      [
        [-3, -4.5],
        [3.5, 0],
        [-3, 4.5],
        [-1, 0],
      ],
      WHITE,
    ),
  ).raster;
}

export function riftMouth(): Animations {
  const runes = RUNES.map((grid) => new Cel(9).part(Raster.fromGrid(grid, { '#': WHITE }), [0.5, 0.5]).raster);
  return {
    'rift-mouth/idle': cycle(44, 8, 80, drawMouth),
    'rift-mouth/arrow': { frames: [arrow()] },
    ...Object.fromEntries(runes.map((rune, index) => [`rift-mouth/rune-${index}`, { frames: [rune] }])),
  };
}
