// Composes the hero's parts into one frame. Limbs, scarf, braid and pickaxe are drawn between the pose's points.

import { type Colour, type Point, type Raster, shade } from '@lostgame/pipeline/art';
import { Cel, reach, TURN } from '../kit/cel';
import { GOLD, INK, LEATHER, RED, STEEL } from '../kit/colours';
import { lean, turn } from '../kit/warp';
import { BOOTS, COLLAR, CROWN, DENIM, FACES, HAIR, HELMET, heroPart, SHIRT, SKIN, TORSO } from './parts';

/** The near limb's x and y, then the far limb's. */
type Pair = readonly [number, number, number, number];

/** Lengths are in pixels and directions in degrees, with 0 ahead and -90 up. */
export interface Pose {
  /** The hip's x and y from its place when standing, then how far the shoulders lean ahead of it. */
  body: readonly [x: number, y: number, lean: number];
  /** Soles, from the pivot. */
  feet: Pair;
  /** From the chest. With only the near hand given, both hold the pickaxe. */
  hands: Pair | Point;
  /** Where the pickaxe points. Without it, her hands are empty. */
  pick?: number;
  /** The direction that the pickaxe has just left, drawn as a smear. */
  from?: number;
  face?: keyof typeof FACES;
  /** Where the scarf and the braid stream. */
  wind?: number;
  /** The head's x and y from its usual place, then how far the helmet lifts off it. */
  head?: readonly [x: number, y: number, helmet: number];
  /** Turns the whole figure about her waist. */
  roll?: number;
}

export const HERO_SIZE = 72;
export const HERO_PIVOT: Point = [36, 48];

const HIP_HEIGHT = 8;
const HANDLE = 13;

/** Where the joint of a two-bone limb lies. `side` chooses which way it bends. */
function joint(from: Point, to: Point, bone: number, side: number): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) || 1;
  const bend = (Math.sqrt(Math.max(0, bone * bone - (length * length) / 4)) * side) / length;
  return [from[0] + dx / 2 + dy * bend, from[1] + dy / 2 - dx * bend];
}

function drawLeg(cel: Cel, hip: Point, [x, y]: Point, near: boolean): void {
  const ankle: Point = [x - 0.5, y - 3];
  const knee = joint(hip, ankle, 2.9, 1);
  const cloth = DENIM[near ? 2 : 1];
  cel.stroke(hip, knee, 1.7, cloth, 1.5).stroke(knee, ankle, 1.5, cloth, 1.3);
  const lifted = x < hip[0] - 3 ? BOOTS.trailing : BOOTS.pointed;
  const boot = heroPart(y === 0 || x > hip[0] + 3 ? BOOTS.flat : lifted);
  cel.stand(near ? boot : boot.map((colour) => LEATHER[Math.max(1, LEATHER.indexOf(colour) - 1)]), [x, y]);
}

function drawArm(cel: Cel, shoulder: Point, hand: Point, near: boolean): void {
  const elbow = joint(shoulder, hand, 2.9, -1);
  cel.stroke(elbow, hand, 1.05, SKIN[near ? 2 : 1]).stroke(shoulder, elbow, 1.4, SHIRT[near ? 2 : 1], 1.1);
}

function drawFist(cel: Cel, hand: Point): void {
  cel.part(heroPart('kkK\nkkK\nKK.'), hand);
}

/** Draws the pickaxe held at `hand`. */
export function drawPickaxe(cel: Cel, hand: Point, degrees: number, handle = HANDLE): void {
  const socket = reach(hand, degrees, handle);
  const [cos, sin] = reach([0, 0], degrees, 1);
  const butt = reach(hand, degrees, -3);
  const [thickX, thickY] = Math.abs(cos) > Math.abs(sin) ? [0, 1] : [1, 0];
  cel.line([butt[0] + thickX, butt[1] + thickY], [socket[0] + thickX, socket[1] + thickY], LEATHER[1]);
  cel.line(butt, socket, LEATHER[2]);
  const [centreX, centreY] = [Math.floor(socket[0]) + 0.5, Math.floor(socket[1]) + 0.5];
  cel.disc([centreX, centreY], 9, (x, y) => {
    const across = (y - centreY) * cos - (x - centreX) * sin;
    const along = (x - centreX) * cos + (y - centreY) * sin + across * across * 0.062;
    const half = 1.75 - 1.25 * (Math.abs(across) / 7) ** 1.7;
    if (Math.abs(across) > 6.9 || Math.abs(along) > half) return undefined;
    if (Math.abs(across) < 1.1) return GOLD[along > -0.5 ? 2 : 1];
    return shade(STEEL, 0.62 + along * 0.2 + Math.abs(across) * 0.04);
  });
}

function drawSmear(cel: Cel, centre: Point, radius: number, from: number, to: number): void {
  for (let along = 0; along <= 1; along += 0.02) {
    const point = reach(centre, from + (to - from) * along, radius - along * 2);
    cel.disc(point, 0.5 + along * along * 2.4, STEEL[along > 0.55 ? 3 : 2]);
  }
}

/** The points of something that streams from `root` toward `degrees`, with a wave running down it. */
function streamer(root: Point, degrees: number, links: number, phase: number, sway: number): Point[] {
  const points = [root];
  for (let link = 1; link <= links; link++) {
    const settled = 180 + (degrees - 180) * Math.min(1, link / 3);
    const wave = Math.sin(link * 0.62 - phase * TURN) * sway * (0.3 + link / links);
    points.push(reach(points[link - 1], settled + wave, 1.2));
  }
  return points;
}

function drawScarf(cel: Cel, neck: Point, wind: number, phase: number): void {
  const points = streamer(neck, wind, 13, phase, 30);
  const pass = (drop: number, colour: Colour): void => {
    points.forEach(([x, y], link) => {
      cel.disc([x, Math.min(-1, y + drop)], 0.9 + link * 0.03, link === 11 ? shade(RED, 0.8) : colour);
    });
  };
  pass(0.7, RED[1]);
  pass(-0.3, RED[2]);
}

function drawBraid(cel: Cel, nape: Point, wind: number, phase: number): void {
  const points = streamer(nape, 180 + (wind - 180) * 1.3 + 8, 8, phase + 0.2, 16);
  for (const link of [6, 4, 2, 0]) cel.part(heroPart('.HH\nhHh\nih.'), points[link]);
  cel.stroke(points[7], reach(points[8], wind, 1.5), 1.3, HAIR[2], 0.6).disc(points[7], 1.1, GOLD[3]);
}

/** Draws one pose. `phase` (0 to 1) moves the wave along the scarf and the braid. */
export function drawHero(pose: Pose, phase: number, helmet = heroPart(HELMET)): Raster {
  const { body, feet, hands, pick, from, face = 'calm', wind = 150, head = [0, 0, 0], roll = 0 } = pose;
  const hip: Point = [body[0], body[1] - HIP_HEIGHT];
  const [chestX, chestY] = [hip[0] + body[2], hip[1] - 4];
  const chin: Point = [chestX + head[0] + Math.trunc(body[2] / 2), chestY - 3 + head[1]];
  const nearHand: Point = [chestX + hands[0] + 0.5, chestY + hands[1] + 0.5];
  const twoHanded = hands.length === 2;
  const farHand: Point = twoHanded ? reach(nearHand, pick ?? 0, 3) : [chestX + hands[2] + 0.5, chestY + hands[3] + 0.5];
  // Raised behind her, it passes behind the head and so never hides her face.
  const inFront = twoHanded && pick !== undefined && (Math.sin((pick * TURN) / 360) > -0.3 || hands[0] > 5);
  const hold = (sheet: Cel): void => {
    if (pick !== undefined)
      drawPickaxe(sheet, twoHanded ? nearHand : farHand, pick, twoHanded ? HANDLE + 1 : HANDLE - 1);
    drawFist(sheet, farHand);
  };
  const armRaised = hands[1] < -2;
  const drawNearArm = (sheet: Cel): void => {
    drawArm(sheet, [chestX - 2.5, chestY], nearHand, true);
    drawFist(sheet, nearHand);
  };

  const cel = new Cel(HERO_SIZE, HERO_SIZE, HERO_PIVOT);
  if (pick !== undefined && from !== undefined) {
    const [tipX, tipY] = reach(nearHand, pick, HANDLE + 2);
    drawSmear(cel, [chestX, chestY], Math.hypot(tipX - chestX, tipY - chestY), from, pick);
  }
  cel.layer(INK, (sheet) => drawScarf(sheet, [chestX - 3, chestY - 2], wind, phase));
  cel.layer(INK, (sheet) => drawBraid(sheet, [chin[0] - 6, chin[1] - 4], wind, phase));
  cel.layer(INK, (sheet) => {
    drawArm(sheet, [chestX + 2, chestY], farHand, false);
    if (!inFront) hold(sheet);
  });
  cel.layer(INK, (sheet) => {
    drawLeg(sheet, [hip[0] + 1.5, hip[1] + 1], [feet[2], feet[3]], false);
    drawLeg(sheet, [hip[0] - 1.5, hip[1] + 1], [feet[0], feet[1]], true);
    sheet.stand(lean(heroPart(TORSO), body[2]), [hip[0], hip[1] + 2]);
    sheet.stand(heroPart(COLLAR), [chestX, chestY - 1]);
    if (armRaised) drawNearArm(sheet);
    sheet.stand(heroPart(FACES[face]), chin).stand(heroPart(CROWN), [chin[0], chin[1] - 6]);
    sheet.stand(helmet, [chin[0], chin[1] - 6 - head[2]]);
    if (inFront) hold(sheet);
    if (!armRaised) drawNearArm(sheet);
  });
  if (roll === 0) return cel.raster;
  const waist = cel.raster.crop(0, HERO_PIVOT[1] + hip[1] - 3 - HERO_SIZE / 2, HERO_SIZE, HERO_SIZE);
  return new Cel(HERO_SIZE, HERO_SIZE, HERO_PIVOT).part(turn(waist, roll), [0, hip[1] - 3]).raster;
}
