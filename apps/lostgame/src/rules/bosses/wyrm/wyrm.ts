// The Aurora Wyrm: twelve mirrors round a dark star. She is placed on that star, high above a flat floor.
import { type Entity, Position, sin, Terrain, type WorldReader } from '@lostgame/engine';
import { Taken } from '../../state/ball-play';
import { BossPart, bossOf, PHASES } from '../../state/boss';
import { heroOf } from '../../state/hero';
import { pipOf } from '../../state/pip';
import type { HintTopic } from '../../things/hint-topics';
import { lightStar, Star } from '../../things/star-state';
import { TILE } from '../../tuning';
import { defineBoss } from '../boss';
import { type Fight, payCoins } from '../fight';
import { openStarsForPutt } from '../stars';
import { awaitAttack, lunge, moveStrikes, rear } from './attacks';
import { cruise, look, lookAtTail, orbit, placeBody, SEGMENTS, spawnBody } from './body';
import {
  arch,
  beginCoil,
  breathe,
  coil,
  freezeInBreath,
  holdBreath,
  isCoiled,
  placeBreath,
  sealCoil,
  spawnBreath,
  watch,
} from './breath';
import { catchInEddy, chase, eddyOf, holdTail, spawnEddy, whirlPip } from './chase';
import { breakMirror, crackMirrors } from './cracks';
import { driftFloes, isWading } from './floes';
import {
  type Act,
  angleTo,
  beginAct,
  distanceTo,
  type Lair,
  lairOf,
  RING,
  roamingAct,
  SHELL_RADIUS,
  Shell,
  starOf,
  WIDE,
  Wyrm,
} from './lair';
import { Soaring, soar } from './soar';

/** Ticks: asleep as the level opens, of a roar, at large before each coil, and before a phase's first attack. */
export const ACT_TICKS = { sleep: 84, roar: 66, loose: 170, respite: 100 };
/** px/s. */
const SPEED = { thrash: 300, sulk: 56, dance: 330, sleep: 8 };
/** Of her last dance, the ticks that are spent on the wide round. */
const WIDE_DANCE_TICKS = 110;
/** Cells: from the star down to the floor, and out to either wall. */
const ROOM = { down: 8.5, across: 17 };
/** Each phase's tee: pixels right of the star, and above the floor. */
const TEES = { aside: [-130, 130, -170], up: 24 };
const COINS = 6;

function hint(world: WorldReader, phase: number): HintTopic {
  if (phase === 0) return 'wyrmCracks';
  if (phase === 1 && world.has(heroOf(world), Soaring)) return 'wyrmPearl';
  if (phase === 1) return world.has(pipOf(world), Taken) ? 'wyrmPogo' : 'wyrmBreath';
  if (world.get(bossOf(world), Wyrm).act === 'bitten') return 'wyrmRing';
  return eddyOf(world).pip === 'circling' ? 'wyrmMagnet' : 'wyrmLure';
}

const ACTS: Readonly<Record<Act, (lair: Lair) => void>> = {
  sleep(lair) {
    orbit(lair, SPEED.sleep, RING);
    lookAtTail(lair);
    if (lair.boss.state === 'entrance' && lair.wyrm.ticks >= ACT_TICKS.sleep) beginAct(lair, 'roar');
  },
  roar(lair) {
    const { world, wyrm, head } = lair;
    cruise(lair, wyrm.ticks < ACT_TICKS.roar / 3 ? 200 : 0, WIDE.across, WIDE.down);
    // Twice, to outdo the look that goes with her swimming.
    for (let turn = 0; turn < 2; turn++) look(lair, angleTo(head, world.get(heroOf(world), Position)));
    if (wyrm.ticks >= ACT_TICKS.roar) beginAct(lair, roamingAct(lair));
  },
  circle(lair) {
    const { wyrm, boss, pattern } = lair;
    const isHurried = boss.state === 'entrance' || boss.phase === 1 || wyrm.travelled === 0;
    cruise(lair, isHurried ? 190 : pattern.speed, WIDE.across, WIDE.down);
    if (boss.phase === 1 && wyrm.ticks >= ACT_TICKS.loose) beginCoil(lair);
  },
  rear,
  lunge,
  coil,
  arch,
  inhale: holdBreath,
  breathe,
  watch,
  chase,
  bitten: holdTail,
  thrash: (lair) => cruise(lair, SPEED.thrash, WIDE.across - 50, WIDE.down + 16 * sin(lair.wyrm.ticks / 4)),
  sulk(lair) {
    if (lair.boss.phase === PHASES - 1) cruise(lair, SPEED.sulk * 2, WIDE.across, WIDE.down);
    else cruise(lair, SPEED.sulk * 2, RING + 8);
  },
  dance(lair) {
    const { wyrm } = lair;
    if (wyrm.ticks < WIDE_DANCE_TICKS) {
      cruise(lair, SPEED.dance, WIDE.across + 30, WIDE.down + 6);
      wyrm.travelled = 0;
    } else cruise(lair, Math.min(SPEED.dance, 60 + 3 * (RING * 6 - wyrm.travelled)), RING);
    if (wyrm.travelled >= RING * 6) beginAct(lair, 'sleep');
  },
};

function isHerStar({ world, wyrm }: Lair, star: Entity): boolean {
  return distanceTo(world.get(star, Position), starOf(wyrm)) < SHELL_RADIUS;
}

function followState(lair: Lair): void {
  const { world, wyrm, boss, head } = lair;
  if (boss.state === 'fight' && boss.phase === 1 && boss.woundedAt === world.time - 1) {
    wyrm.attackIn = ACT_TICKS.respite;
    beginAct(lair, 'circle');
  }
  if (boss.ticks > 0) return;
  if (boss.state === 'fight') {
    Object.assign(wyrm, { attacks: 0, attackIn: ACT_TICKS.respite });
    beginAct(lair, roamingAct(lair));
  } else if (boss.state === 'stagger') {
    payCoins(world, head, COINS);
    beginAct(lair, 'thrash');
  } else if (boss.state === 'putt') beginAct(lair, 'sulk');
  else if (boss.state === 'defeat') {
    // The last putt may have gone into another.
    for (const star of world.rows(Star).map((row) => world.entityAt(row)))
      if (isHerStar(lair, star)) lightStar(world, star);
    beginAct(lair, 'dance');
  }
}

function attack(lair: Lair): void {
  const { world, wyrm, pattern } = lair;
  const isFree = (wyrm.act === 'circle' || wyrm.act === 'chase') && eddyOf(world).pip === 'away';
  const isBusy = isCoiled(wyrm.act) || wyrm.act === 'chase' || wyrm.act === 'bitten';
  if (world.has(heroOf(world), Soaring) || !(isFree || (isBusy && pattern.relentless))) return;
  // Ripples give the hero away.
  awaitAttack(lair, isFree, isWading(lair) ? 1.5 : 1);
}

function update(fight: Fight): void {
  const lair = lairOf(fight);
  const { world, wyrm, boss } = lair;
  const isLast = boss.phase === PHASES - 1;
  // First, since the last note ends the phase.
  whirlPip(lair);
  followState(lair);
  wyrm.ticks++;
  ACTS[wyrm.act](lair);
  if (boss.state === 'fight') attack(lair);
  if (boss.state === 'fight' && boss.phase === 0) crackMirrors(lair);
  soar(lair);
  driftFloes(lair);
  placeBody(lair);
  placeBreath(lair);
  moveStrikes(lair);
  world.get(world.first(Shell), BossPart).solid = !isLast;
  openStarsForPutt(fight, (star) => isHerStar(lair, star) === isLast);
}

export const wyrm = defineBoss({
  kind: 'wyrm',
  icon: 'wyrm/icon',
  health: { serene: [5, 3, SEGMENTS], bold: [6, 3, SEGMENTS], insane: [6, 3, SEGMENTS] },
  ticks: { entrance: 280, stagger: [70, 70, 120], defeat: 320 },
  hint,
  coachedPhase: 2,
  update,
  meet(fight, ball, part) {
    if (ball !== pipOf(fight.world) || fight.boss.state !== 'fight') return false;
    const lair = lairOf(fight);
    breakMirror(lair, part);
    return freezeInBreath(lair, ball, part) || catchInEddy(lair, ball, part) || sealCoil(lair, ball);
  },
  spawn(world, entity, { x, y }) {
    const terrain = world.resource(Terrain);
    const floor = y + ROOM.down * TILE;
    const isOpen = terrain.isClear(x, y, x, floor - 1) && terrain.isSolidAt(x, floor + 1);
    if (!isOpen || !terrain.isClear(x - ROOM.across * TILE, floor - 1, x + ROOM.across * TILE, floor - 1))
      throw new Error(
        `it needs a flat floor ${ROOM.down + 0.5} rows below it, open for ${ROOM.across} cells either way`,
      );
    world.add(entity, Wyrm({ starX: x, starY: y, floor }));
    spawnBody(world, entity, { x, y });
    spawnBreath(world);
    spawnEddy(world, { x, y });
    world.spawn(Position({ x, y }), BossPart({ radius: SHELL_RADIUS }), Shell());
  },
  tee(fight) {
    const { wyrm, boss } = lairOf(fight);
    return { x: wyrm.starX + TEES.aside[boss.phase], y: wyrm.floor - TEES.up };
  },
});
