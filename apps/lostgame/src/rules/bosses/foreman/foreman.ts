// The Foreman: a mole in a drilling rig, armoured in front. His arena is a flat floor between two walls.
import { Position, Terrain, type WorldReader } from '@lostgame/engine';
import { bossOf, PHASES } from '../../state/boss';
import type { HintTopic } from '../../things/hint-topics';
import { floorOf } from '../../things/thing';
import { TILE } from '../../tuning';
import { defineBoss } from '../boss';
import { type Fight, payCoins } from '../fight';
import { openStarsForPutt } from '../stars';
import { act } from './acts';
import { bumpHero } from './bump';
import { batBall, followRally, Rally, rallyRules } from './rally';
import { beginAct, type Duel, duelOf, PARTS, placeOn, placeParts, RIG, Rig, spawnParts } from './rig';
import { moveRocks, shatterAll } from './rocks';

/** Pixels between the walls: room for the rig at either end, and for her between. */
const LEAST_WIDTH = 28 * TILE;
/** Each phase's tee: pixels from the middle of the arena, away from the rig. */
const TEES = [40, 190, 24];
const TEE_HEIGHT = 24;
/** Knocked out of the boiler by each wound. A rally can be dropped and begun again, so its wounds pay none. */
const COINS = 3;

function hint(world: WorldReader, phase: number): HintTopic {
  const { act: doing } = world.get(bossOf(world), Rig);
  if (doing === 'rev' || doing === 'charge') return 'foremanJump';
  if (phase === 0) return doing === 'stuck' ? 'foremanBoiler' : 'foremanJump';
  if (phase === 1) return 'foremanRoof';
  // He laughs at a dropped rally and then charges. A serve would only clank off him.
  if (doing === 'gloat') return 'foremanJump';
  return world.get(bossOf(world), Rally).ball === 'none' ? 'foremanServe' : 'foremanVolley';
}

function reactToFight(duel: Duel): void {
  const { world, rig, boss } = duel;
  const isLast = boss.phase === PHASES - 1;
  const isWounded = boss.woundedAt === world.time - 1;
  if (isWounded && !isLast) payCoins(world, placeOn(world, PARTS.boiler.x, PARTS.boiler.up), COINS);
  if (isWounded && (!isLast || boss.state === 'stagger')) beginAct(duel, 'reel');
  if (boss.state === 'stagger' && boss.ticks === 0) shatterAll(world);
  if (boss.state === 'putt' && boss.ticks === 0 && isLast) beginAct(duel, 'wreck');
  if (boss.state === 'fight' && boss.ticks === 0 && rig.act === 'gloat') rig.ticks = 0;
}

function update(fight: Fight): void {
  const duel = duelOf(fight);
  reactToFight(duel);
  followRally(duel);
  act(duel);
  moveRocks(duel);
  bumpHero(duel);
  placeParts(duel);
  openStarsForPutt(fight);
}

export const foreman = defineBoss({
  kind: 'foreman',
  icon: 'foreman/icon',
  health: { serene: [3, 3, 3], bold: [3, 3, 3], insane: [3, 3, 3] },
  ticks: { entrance: 220, stagger: [60, 60, 130], defeat: 230 },
  hint,
  coachedPhase: 2,
  update,
  meet: (fight, ball) => batBall(duelOf(fight), ball),
  rules: rallyRules,
  spawn(world, entity, at) {
    const terrain = world.resource(Terrain);
    const [left, right] = [terrain.left, terrain.right].map((end) => terrain.raycast(at.x, at.y, end, at.y)?.x ?? end);
    if (right - left < LEAST_WIDTH) throw new Error(`it needs ${LEAST_WIDTH / TILE} open cells between the walls`);
    const facing = at.x < (left + right) / 2 ? 1 : -1;
    const floor = floorOf(at);
    // He comes in through the nearer wall.
    const x = (facing > 0 ? left : right) - facing * (RIG.tip + 2 * TILE);
    world.add(entity, Position({ x, y: floor - RIG.up }), Rig({ facing, left, right, floor }), Rally());
    spawnParts(world);
  },
  tee(fight) {
    const { rig, at, boss } = duelOf(fight);
    const middle = (rig.left + rig.right) / 2;
    return { x: Math.round(middle + Math.sign(middle - at.x) * TEES[boss.phase]), y: rig.floor - TEE_HEIGHT };
  },
});
