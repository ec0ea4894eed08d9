// Game over: her helmet in the dark. Victory: the sky the lift rises into.
import type { Raster } from '@lostgame/pipeline/art';
import { peaks, stones } from '../paint/ground';
import { drawn, falloff, glow, lamplight, model, paint, rimLight, shine, trace, veil } from '../paint/ink';
import { chance, haze } from '../paint/noise';
import { DAWN, DEEP, FIRE, INK, LAMPLIGHT, NIGHT, SCARF, SLATE } from '../paint/palette';
import { picture } from '../paint/picture';
import { box, clamp, oval, points, polygon } from '../paint/shapes';
import { cloudBank, fillSky, rays, ridge, scatterStars, wisps } from '../paint/sky';
import { pickaxe } from '../props/emblems';
import { helmet, scarfTail } from '../props/miner';
import { beam } from '../props/timberwork';

const COLD_WOOD = SLATE.slice(0, 6);

function moonbeam(x: number, y: number): number {
  const across = x - 730 + y * 0.3;
  return ridge(across, 24 + y * 0.1) * (0.7 + haze(across / 7, 0) * 0.5);
}

function cave(image: Raster): void {
  fillSky(image, DEEP, (x, y) => 0.4 + falloff(x, y, 430, 260, 460, 240) * 2.6 + moonbeam(x, y) * 2);
  peaks(image, '70,170 300,214 372,236 520,206 566,232 760,180', DEEP, 1, 2, 0.22);
  const near = drawn(800, 360, (rock) => {
    const roof =
      '-40,-40 680,-40 676,20 650,64 636,24 590,30 574,58 556,22 420,14 300,26 280,60 262,26 180,44 158,110 136,60 100,110 84,220 110,330 -40,330';
    stones(rock, polygon(roof), { colours: SLATE, level: 2.6, size: 22, fade: 18, light: [0.6, 0.8] });
    stones(rock, polygon('770,-40 840,-40 840,330 716,330 744,230 730,130 764,70'), {
      colours: SLATE,
      level: 3,
      size: 22,
      light: [-1, -0.3],
    });
    beam(rock, [118, 312], [128, 150], 11, 2, COLD_WOOD);
    beam(rock, [736, 190], [690, 314], 10, 2.4, COLD_WOOD);
    pickaxe(rock, 640, 296, 1.25, Math.PI + 0.22, 1);
    stones(rock, polygon('-40,312 200,306 420,314 600,308 640,300 690,306 840,310 840,420 -40,420'), {
      colours: SLATE,
      level: 3.4,
      size: 26,
      aspect: 0.36,
      fade: 15,
    });
    for (let i = 0; i < 22; i++) {
      const size = 2 + chance(i, 6) * 4;
      model(rock, oval(100 + chance(i, 5) * 620, 309 + chance(i, 7) * 8, size * 1.4, size), SLATE, {
        level: 2.6,
        bevel: 3,
      });
    }
    paint(rock, oval(196, 314, 62, 6), INK);
    const hat = drawn(300, 330, (layer) => helmet(layer, 190, 304, 3.3, -0.1, false));
    veil(hat, NIGHT[1], () => 0.6);
    rock.blit(hat);
    rimLight(rock, 1, -1, DEEP[5], 0.35);
  });
  image.blit(near);
  shine(image, [540, 200, 800, 360], 0x6fa2f0, (x, y) => falloff(x, y, 640, 300, 90, 70) * 1.3);
}

/** The corner of the cave round the helmet as its lamp lights it. The page fades this over the dark cave. */
function lampLit(image: Raster, dark: Raster): void {
  const lit = drawn(800, 360, (scene) => {
    scene.blit(dark);
    const hat = drawn(300, 330, (layer) => helmet(layer, 190, 304, 3.3, -0.1));
    veil(hat, NIGHT[1], (x) => 0.1 + (215 - x) / 170);
    scene.blit(hat);
    shine(scene, [110, 290, 549, 359], 0xff9628, (x, y) => falloff(x, y, 300, 314, 190, 40) * 2.2);
    lamplight(scene, 240, 276, 80, 0.9);
    shine(
      scene,
      [236, 190, 549, 359],
      0xffb040,
      (x, y) =>
        clamp((1 - Math.abs(y - 276 + (x - 236) * 0.04) / (13 + (x - 236) * 0.24)) * 3) *
        clamp(1 - (x - 236) / 290) ** 1.6 *
        2.4,
    );
    glow(scene, 238, 276, 40, LAMPLIGHT, 0.75);
    trace(scene, points('238,267 236,274 239,278 237,285'), FIRE[3]);
  });
  image.fill((x, y) =>
    lit.get(x + 110, y + 190) === dark.get(x + 110, y + 190) ? undefined : lit.get(x + 110, y + 190),
  );
}

function victorySky(image: Raster): void {
  const sun = [144, -10] as const;
  fillSky(
    image,
    DAWN,
    (x, y) =>
      1.3 +
      (y / 300) ** 2 * 4 +
      falloff(x, y, ...sun, 560, 460) ** 2 * 6 +
      falloff(x, y, ...sun, 130) * 3.5 +
      rays(x, y, ...sun) * 1.2 +
      wisps(x + 300, y) * 0.55,
  );
  scatterStars(image, 420, 3, (x, y) => 1 - y / 260 - falloff(x, y, ...sun, 420) * 2);
  cloudBank(image, {
    crest: '-20,226 100,262 260,286 420,290 560,268 700,228 820,196',
    colours: DAWN,
    level: 7,
    size: 16,
    sun,
  });
  cloudBank(image, {
    crest: '-20,290 140,320 300,322 460,320 620,304 820,270',
    colours: DAWN,
    level: 5,
    size: 19,
    sun,
  });
  cloudBank(image, {
    crest: '-20,340 160,358 320,356 480,354 640,348 820,326',
    colours: DAWN,
    level: 3,
    size: 20,
    sun,
  });
}

export function outcomes(): Record<string, Raster> {
  const dark = picture('gameover-cave', cave);
  return {
    ...dark,
    ...picture('gameover-light', (image) => lampLit(image, dark['gameover-cave'])),
    ...picture('gameover-scarf', (image, phase) => {
      scarfTail(image, [59, 12], 46, 12, phase, 1.8);
      model(image, box(57, 8, 7, 7, 2), SCARF, { level: 2.2, line: SCARF[0] });
    }),
    ...picture('victory-sky', victorySky),
  };
}
