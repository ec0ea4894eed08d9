// The landmarks of the lantern theme.
import { type Animations, dither, hash, Raster, ramp } from '@lostgame/pipeline/art';
import { BRASS, FLAME, PALETTES } from '../scenery/palettes';
import { drum, FOOTING, masonry, Part, roundness, smoke, wheel } from './part';

const palette = PALETTES[1];
const { metal, timber, leaf, glow, oddRock, rock } = palette;
const WHITEWASH = ramp('4a3e5a 766272 a8989c d0c4bc ece4d0');

function ivy(part: Part, x: number, from: number, to: number): void {
  for (let y = from; y < to; y += 2) {
    const stray = Math.sin(y / 9 + x) * 3 + (hash(x, y) - 0.5) * 7;
    part.oval(Math.round(x + stray), y, 2, 1.5, leaf[2 + Math.floor(hash(y, x) * 3)]);
  }
}

export function lighthouse(): Animations {
  const halfAt = (y: number): number => 29 + y * 0.1;
  const bands = masonry((y) => (Math.floor(y / 24) % 2 ? WHITEWASH : glow), halfAt);
  const tower = new Part(190)
    .turned(
      0,
      [
        [17, -120],
        [halfAt(FOOTING), FOOTING],
      ],
      bands,
    )
    .arch(0, 0, 10, 30, oddRock[6])
    .arch(0, 0, 8, 28, (x) => timber[x % 4 ? 2 : 1])
    .turned(
      0,
      [
        [25, -124],
        [25, -121],
        [17, -110],
      ],
      drum(metal, 0, 25),
    )
    .box(-15, -152, 30, 28, drum(glow.slice(0, 3), 0, 15))
    .turned(
      0,
      [
        [1, -182],
        [2, -172],
        [9, -168],
        [15, -161],
        [21, -152],
      ],
      drum(leaf, 0, 18),
    )
    .ball(0, -174, 4, 4, metal);
  for (const [x, y] of [
    [-4, -52],
    [4, -86],
  ])
    tower.arch(x, y + 1, 5, 15, oddRock[3]).arch(x, y, 3, 12, metal[0]);
  ivy(tower, -22, -58, 0);
  ivy(tower, -15, -30, 0);
  ivy(tower, 21, -36, 0);
  const cage = new Part(30).box(-24, 5, 48, 1, metal[3]);
  for (const x of [-16, -7, 6, 14]) cage.box(x, -14, 2, 28, metal[x < 0 ? 3 : 2]);
  for (let x = -24; x <= 24; x += 6) cage.box(Math.min(x, 23), 5, 1, 9, metal[2]);
  const lens = new Part(14).oval(0, 0, 11, 13, (x, y) =>
    dither(FLAME, 1.1 - Math.hypot(x, y) / 22 - (y % 3 ? 0 : 0.2), x, y),
  );
  const beam = new Raster(240, 72).fill((x, y) => {
    const strength = (1 - x / 240) * Math.min(1, 2.5 * (1 - Math.abs(y - 35.5) / (6 + x / 8)));
    return strength > 0 ? [FLAME[2], Math.round(strength * 8) * 12] : undefined;
  });
  return {
    tower: tower.done(palette, 0.25),
    cage: cage.done(palette),
    lens: lens.done(palette, 0),
    beam: { frames: [beam], pivot: [0, 36] },
  };
}

export function locomotive(): Animations {
  const paint = [...leaf.slice(0, 3), ...ramp('2e6458 4a8468 78a888')];
  const body = new Part(150);
  // It is up on rollers, which is why its wheels turn and it stays.
  for (const x of [-78, -22, 34])
    body.turned(
      x,
      [
        [16, -8],
        [26, FOOTING],
      ],
      drum(timber.slice(0, 4), x, 24),
    );
  body
    .box(-108, -56, 200, 22, metal[1])
    .turned(
      66,
      [
        [17, -146],
        [20, -139],
        [8, -120],
        [8, -104],
        [13, -100],
      ],
      drum(metal, 66, 16),
    )
    .box(46, -140, 40, 2, BRASS[2])
    .ball(14, -106, 13, 17, BRASS)
    .ball(-24, -105, 10, 11, paint)
    .bar(-44, -122, -44, -100, 4, BRASS)
    .ball(86, -80, 14, 25, metal)
    .bar(-60, -80, 50, -80, 52, paint)
    .bar(50, -80, 86, -80, 54, metal.slice(0, 5));
  for (const x of [-40, -6, 30]) body.bar(x, -106, x, -54, 3, BRASS);
  body
    .rivets(54, -103, 54, -58, 8, metal)
    .rivets(81, -103, 81, -58, 8, metal)
    .bar(-56, -86, 70, -86, 2, metal)
    .ball(-86, -124, 35, 13, metal.slice(0, 5))
    .box(-114, -123, 56, 72, drum(paint.slice(0, 5), -86, 50))
    .rivets(-111, -86, -63, -86, 9, paint)
    .shape(
      [
        [88, -52],
        [122, -8],
        [88, -8],
      ],
      (x, y) => timber[(x - y) % 6 < 3 ? 3 : 1],
    )
    .bar(64, -38, 94, -38, 18, metal)
    .rivets(67, -45, 67, -33, 3, metal)
    .arch(94, -100, 6, 16, metal[2])
    .arch(95, -102, 3, 11, glow[4]);
  for (const x of [-99, -74]) body.arch(x, -92, 10, 26, BRASS[2]).arch(x, -94, 8, 22, drum(glow, x, 12));
  ivy(body, -113, -122, -60);
  ivy(body, 42, -106, -76);
  const driver = wheel(27, 12, rock.slice(2)).ring(0, 0, 27, 3, metal).ball(13, 0, 5, 5, metal);
  const rod = new Part(90).bar(-56, 0, 84, 0, 4, metal.slice(1));
  for (const x of [-56, 0, 56]) rod.ball(x, 0, 4, 4, BRASS);
  return {
    body: body.done(palette),
    wheel: driver.done(palette),
    rod: rod.done(palette),
    smoke: smoke(metal.slice(2, 5)).done(palette),
  };
}

/** A round house of several storeys on a chain. Every roof is steep, so that none invites a jump. */
function hangingHouse(chain: number, storeys: number): Part {
  const house = new Part(chain + storeys * 40 + 50);
  for (let y = 0; y < chain; y += 8) house.ring(0, y + 3, 3, 2, metal.slice(1)).box(-1, y + 5, 2, 5, metal[3]);
  const foot = chain + storeys * 40 + 8;
  const widest = 12 + storeys * 7;
  house.turned(
    0,
    [
      [widest + 2, foot],
      [widest - 8, foot + 12],
      [5, foot + 21],
      [0, foot + 34],
    ],
    masonry(
      () => timber,
      () => widest + 2,
    ),
  );
  for (let storey = storeys - 1; storey >= 0; storey--) {
    const [top, half] = [chain + 8 + storey * 40, 19 + storey * 7];
    house.box(-half, top + 14, half * 2, 26, (x, y) =>
      dither(timber, roundness(x / half) - (x % 5 ? 0 : 0.2) - (y < top + 20 ? 0.2 : 0), x, y, 0.3),
    );
    for (let x = 9 - half + 2; x < half - 6; x += 14) {
      house.arch(x, top + 36, 5, 15, timber[1]).arch(x, top + 35, 3, 12, hash(x, top) < 0.7 ? FLAME[1] : glow[1]);
    }
    const neck = storey ? half - 9 : 1;
    const tiles = masonry(
      () => glow,
      () => half + 10,
    );
    house.turned(
      0,
      [
        [neck, top - (storey ? 0 : 12)],
        [(neck + half) / 2 + 2, top + 8],
        [half + 11, top + 17],
        [half + 8, top + 19],
      ],
      tiles,
    );
    ivy(house, storey % 2 ? half + 5 : -half - 5, top + 16, top + 44);
  }
  ivy(house, 12, foot + 8, foot + 36);
  return house;
}

export function hangingHouses(): Animations {
  return { tall: hangingHouse(168, 3).done(palette), short: hangingHouse(200, 2).done(palette) };
}
