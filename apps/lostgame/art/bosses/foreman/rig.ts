// The rig's parts. All but the loose ones share a pivot, on the floor under its middle, so the view only stacks them.
import { type Animations, dither, type Point, ramp, shade } from '@lostgame/pipeline/art';
import { Cel, reach, TURN, times } from '../../actors/kit/cel';
import { FLAME, INK, RED, STEEL, WHITE } from '../../actors/kit/colours';
import { ball, box, fade } from './brushes';

const IRON = ramp('1d1830 353253 4a4a70 6f7398');
const GREEN = ramp('10262c 173b3a 22664a 348550 5cb05c b4e07c');
const BRASS = ramp('4a2e22 80602c b8983c e8d470 fff8c8');
const PAINT = ramp('38102a 5e1430 8c1c38 bc2c40 e8605c');
const SOOT = [INK, 150] as const;
const BOILER: Point = [-37, -42];
const FIREBOX: Point = [-44, -38];

const PIVOT: Point = [70, 108];

function sheet(): Cel {
  return new Cel(154, 112, PIVOT);
}

function rivet(cel: Cel, [x, y]: Point, colours = STEEL): void {
  cel.polygon(box(x, y, x + 2, y + 2), colours[1]).dot([x, y], colours[3]);
}

function crack(cel: Cel, ...points: Point[]): void {
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    cel.line([from[0], from[1] + 1], [to[0], to[1] + 1], [WHITE, 70]).line(from, to, INK);
  });
}

function wheel(cel: Cel, at: Point, radius: number, degrees: number): void {
  cel.disc(at, radius + 1, INK).disc(at, radius, ball(at, radius, STEEL.slice(0, 4)));
  cel.disc(at, radius - 2, PAINT[1]);
  for (const spoke of [0, 90, 180, 270]) cel.stroke(at, reach(at, degrees + spoke, radius - 2.5), 0.9, PAINT[4]);
  cel.disc(at, 2.2, BRASS[2]).dot([at[0] - 1, at[1] - 1], BRASS[4]);
}

/** The place and outward direction, in degrees, of the point `distance` along the track. */
function onTrack(distance: number): [Point, number] {
  const [straight, radius] = [62, 10];
  const bend = Math.PI * radius;
  if (distance < straight) return [[-42 + distance, -22], -90];
  if (distance < straight + bend) {
    const degrees = -90 + ((distance - straight) / bend) * 180;
    return [reach([20, -12], degrees, radius), degrees];
  }
  const [[x, y], degrees] = onTrack(distance - straight - bend);
  return [[-22 - x, -24 - y], degrees + 180];
}

function treads(phase: number, broken = false): Cel {
  const cel = sheet();
  cel.stroke([-42, -12], [20, -12], 10.5, IRON[2]).stroke([-42, -12], [20, -12], 8, IRON[0]);
  const length = 124 + TURN * 10;
  for (let link = 0; link < 22; link++) {
    const [at, out] = onTrack((((link + phase) / 22) * length) % length);
    if (broken && at[1] < -16 && link % 3 > 0) continue;
    cel.stroke(reach(at, out + 90, 1.6), reach(at, out - 90, 1.6), 1.6, at[1] < -12 ? STEEL[2] : STEEL[1]);
  }
  for (const x of broken ? [-41, -2] : [-41, 19]) wheel(cel, [x, -12], 7.5, phase * 90);
  for (const x of broken ? [-24] : [-24, -11, 2]) wheel(cel, [x, -10], 5, phase * 90 + 45);
  return cel.outline(INK);
}

function chimney(cel: Cel, damage: number): void {
  const lean = [0, -3, -9][damage];
  const steel = (x: number, y: number): number =>
    shade(IRON, 1 - Math.abs(x + 27 - (lean * Math.max(0, -y - 76)) / 22) / 9);
  cel.polygon(box(-34, -78, -24, -58), steel);
  const top = damage === 2 ? -93 : -99;
  cel.polygon(
    [
      [-34, -77],
      [-24, -77],
      [-20 + lean, top],
      [-29 + lean, damage === 2 ? top + 5 : top],
      [-38 + lean, top],
    ],
    steel,
  );
  cel.polygon(box(-35, -80, -23, -77), fade(-80, -77, BRASS, 0.9, 0.3));
  if (damage < 2) cel.polygon(box(-40 + lean, -103, -18 + lean, -98), fade(-103, -98, BRASS, 1, 0.3));
}

function boiler(damage: number): Cel {
  const cel = sheet();
  cel.layer(INK, (part) => chimney(part, damage));
  cel.layer(INK, (part) => {
    part.stroke([-48, -62], [-48, -70], 1.6, BRASS[2]).disc([-48, -71], 3, ball([-48, -71], 3, BRASS));
    part.disc(BOILER, 25, ball(BOILER, 25, GREEN));
    const band = (x: number, y: number): number | undefined => {
      const bow = Math.sqrt(Math.max(0, 625 - (y - BOILER[1]) ** 2)) * 0.6;
      return Math.abs(x - BOILER[0] - bow) < 2 ? shade(BRASS, 0.5 - (y - BOILER[1]) / 50) : undefined;
    };
    part.disc(BOILER, 25, band);
    for (let degrees = 100; degrees < 300; degrees += 20) rivet(part, reach([-38, -43], degrees, 22), GREEN.slice(1));
    if (damage > 0) {
      part.polygon(box(-40, -63, -29, -56), fade(-63, -56, STEEL, 0.7, 0.3));
      for (const x of [-39, -32]) rivet(part, [x, -61]);
      crack(part, [-58, -52], [-53, -53], [-51, -58], [-46, -59]);
    }
    if (damage > 1) {
      part.disc([-24, -30], 8, SOOT, 6).disc([-50, -57], 6, SOOT, 4);
      crack(part, [-28, -52], [-25, -46], [-28, -41], [-24, -35]);
    }
  });
  return cel;
}

/** `open` runs from 0, with the shutters closed, to 1. */
function firebox(open: number, phase: number): Cel {
  const cel = sheet();
  const [x, y] = FIREBOX;
  cel.disc(FIREBOX, 15, ball(FIREBOX, 15, BRASS)).disc(FIREBOX, 12.5, INK);
  cel.disc(FIREBOX, 11.5, (px, py) => {
    if (Math.abs(py - y) >= open * 12) {
      const slat = Math.floor(Math.abs(py - y) - open * 12) % 4;
      return slat === 0 ? STEEL[0] : shade(STEEL, (py < y ? 0.62 : 0.4) - slat * 0.06);
    }
    const tongue = Math.sin((px - x) * 0.9 + phase * TURN) * 0.14 + Math.sin((px - x) * 0.4 - phase * TURN * 2) * 0.1;
    return shade(
      [FLAME[1], FLAME[2], FLAME[3], FLAME[4], WHITE],
      0.85 + (py - y) / 22 - Math.abs(px - x) / 22 + tongue,
    );
  });
  for (let degrees = 22; degrees < 360; degrees += 45) cel.dot(reach(FIREBOX, degrees, 13.6), BRASS[0]);
  return cel.outline(INK);
}

function cab(cel: Cel, damage: number): void {
  const corners: Point[] = [
    [-19, -52],
    [24, -52],
    [26, -20],
    [-22, -20],
  ];
  cel.polygon(corners, fade(-52, -20, PAINT, 0.85, 0.3));
  cel.polygon(box(-21, -55, 25, -51), fade(-55, -51, BRASS, 1, 0.3));
  cel.polygon(box(-50, -25, 27, -21), fade(-25, -21, STEEL, 0.7, 0.1));
  for (let x = -17; x < 22; x += 7) for (const y of [-49, -29]) rivet(cel, [x, y], PAINT.slice(1));
  // The pressure gauge climbs with each phase.
  const gauge: Point = [-7, -38];
  cel
    .disc(gauge, 8, INK)
    .disc(gauge, 7, ball(gauge, 7, BRASS))
    .disc(gauge, 5, STEEL[3]);
  cel.disc(gauge, 5, (x, y) => (x > gauge[0] + 2 && y < gauge[1] + 2 ? RED[2] : undefined));
  cel.line(gauge, reach(gauge, [200, 270, 345][damage], 4.5), INK);
  for (const y of [-43, -39, -35]) cel.line([6, y], [17, y], PAINT[0]).line([6, y + 1], [17, y + 1], PAINT[4]);
  if (damage > 0) crack(cel, [20, -50], [16, -46], [18, -42]);
  if (damage > 1) cel.disc([10, -32], 9, SOOT, 5).disc([12, -33], 3.5, INK, 2.5);
}

function plough(cel: Cel, damage: number): void {
  const front = (y: number): number => 30 + ((y + 34) / 30) ** 2 * 7;
  const top = damage === 2 ? -58 : -63;
  cel.fill((x, y) => {
    const depth = front(y) - x;
    if (y < top + (damage === 2 ? Math.abs((x % 6) - 3) * 2 : 0) || y > -3 || depth < 0 || depth > 12) return undefined;
    if (depth > 6) return Math.floor((y + x + 200) / 5) % 2 === 0 ? IRON[0] : BRASS[y < -30 ? 3 : 2];
    return dither(STEEL, (depth < 2 ? 0.95 : 0.6) - (y + 63) / 150, Math.floor(x), Math.floor(y), 0.3);
  });
  for (const y of [-55, -48, -9]) rivet(cel, [front(y) - 5, y]);
}

function hull(damage: number): Cel {
  return sheet()
    .layer(INK, (part) => cab(part, damage))
    .layer(INK, (part) => plough(part, damage));
}

function drill(phase: number): Cel {
  const [base, tip, axis, radius] = [37, 77, -27, 18];
  const cel = sheet();
  cel.layer(INK, (part) =>
    part.fill((x, y) => {
      const along = (x - base) / (tip - base);
      const across = (y - axis) / (radius * (1 - along));
      const groove = (x / 11 + Math.asin(Math.max(-1, Math.min(1, across))) * 0.24 - phase + 9) % 1;
      // The flutes stand proud of the cone.
      if (along < 0 || along > 1 || Math.abs(y - axis) > radius * (1 - along) + (groove < 0.4 ? 1.5 : -0.3))
        return undefined;
      const light = 0.68 - across * 0.3 - across * across * 0.16;
      return shade(STEEL, light + (groove < 0.14 ? 0.3 : groove > 0.68 ? -0.38 : 0));
    }),
  );
  return cel.layer(INK, (part) => {
    part.polygon(box(31, axis - 20, 37, axis + 20), (_, y) => shade(BRASS, 0.9 - Math.abs(y - axis + 9) / 34));
    for (let bolt = 0; bolt < 4; bolt++)
      rivet(part, [33, axis - 1 - Math.round(17 * Math.cos(((bolt + phase) / 4) * Math.PI))], IRON);
  });
}

function wreck(): Cel {
  const cel = treads(0, true);
  return cel.layer(INK, (part) => {
    const heap: Point[] = [
      [-48, -20],
      [-52, -36],
      [-43, -29],
      [-36, -38],
      [-30, -27],
      [-20, -31],
      [-20, -20],
    ];
    const shell: Point[] = [
      [-20, -20],
      [-17, -42],
      [-9, -30],
      [-2, -35],
      [6, -26],
      [16, -38],
      [25, -20],
    ];
    part.polygon(heap, fade(-38, -20, GREEN, 0.6, 0)).polygon(shell, fade(-42, -20, PAINT, 0.6, 0));
    for (let coil = 0; coil < 5; coil++) part.line([-2 + coil, -34 - coil * 3], [5 + coil, -36 - coil * 3], STEEL[2]);
  });
}

/** A part cut out about a point, to tumble about its own middle. */
function loose(cel: Cel, [x, y]: Point, size: number): Animations[string] {
  return { frames: [cel.raster.crop(PIVOT[0] + x - size / 2, PIVOT[1] + y - size / 2, size, size)], durations: 100 };
}

export function rigAnimations(): Animations {
  const play = (cels: Cel[], durations = 100, loop = true): Animations[string] => ({
    frames: cels.map(({ raster }) => raster),
    durations,
    loop,
    pivot: PIVOT,
  });
  const spare = sheet();
  wheel(spare, [0, -20], 7.5, 0);
  return {
    'rig/treads': play(times(4, (phase) => treads(phase))),
    'rig/drill': play(times(6, drill)),
    'rig/boiler': play([0, 1, 2].map(boiler)),
    'rig/hull': play([0, 1, 2].map(hull)),
    'rig/shutters': play([0, 0.3, 0.65].map((open) => firebox(open, 0))),
    'rig/fire': play(
      times(6, (phase) => firebox(1, phase)),
      70,
    ),
    'rig/wreck': play([wreck()]),
    'scrap/drill': loose(drill(0), [50, -27], 60),
    'scrap/plough': loose(
      sheet().layer(INK, (part) => plough(part, 2)),
      [28, -32],
      64,
    ),
    'scrap/firebox': loose(firebox(0, 0), FIREBOX, 34),
    'scrap/chimney': loose(
      sheet().layer(INK, (part) => chimney(part, 2)),
      [-32, -76],
      40,
    ),
    'scrap/wheel': loose(spare, [0, -20], 20),
  };
}

/** The whole rig with its driver, as one picture. */
export function wholeRig(driver: (cel: Cel) => void): Animations[string] {
  const cel = sheet();
  for (const part of [boiler(0), firebox(0, 0)]) cel.raster.blit(part.raster);
  driver(cel);
  for (const part of [treads(0), hull(0), drill(0)]) cel.raster.blit(part.raster);
  return { frames: [cel.raster.flipX()], durations: 100, pivot: [cel.raster.width - PIVOT[0], PIVOT[1]] };
}
