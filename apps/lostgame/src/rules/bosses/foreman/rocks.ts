// Rocks that the Foreman shakes from the roof. In the second phase they stay, in the way of both her and her shots.
import {
  clamp,
  defineComponent,
  defineEvent,
  type Entity,
  overlapping,
  Platform,
  type Point,
  Position,
  Terrain,
  type World,
} from '@lostgame/engine';
import { heroOf } from '../../state/hero';
import { LAYER } from '../../tuning';
import { hurtHero } from '../fight';
import { WARNING_TICKS, warnLane } from '../warning';
import { type Drop, PATTERNS } from './patterns';
import { type Duel, placeOn, RIG } from './rig';

export const ROCK = { width: 24, height: 20 };
/** Ticks from its warning until it lands, and pixels that it falls in each. */
const FALL = { ticks: WARNING_TICKS + 8, step: 9 };

/** It has a Platform once it has landed. `top` is the y that it falls from. */
export const Rock = defineComponent('Rock', { ticks: 0, top: 0 });

export const RockLanded = defineEvent<Point>('RockLanded');
export const RockBroke = defineEvent<Point>('RockBroke');

function shatter(world: World, rock: Entity): void {
  const { x, y } = world.get(rock, Position);
  world.despawn(rock);
  world.emit(RockBroke, { x, y });
}

export function shatterAll(world: World): void {
  world.each([Rock], (_, rock) => shatter(world, rock));
}

/** Announces the rocks of a pattern that are due at this tick of the act. None falls on the rig. */
export function dropRocks({ world, rig, at }: Duel, drops: readonly Drop[]): void {
  const heroX = world.get(heroOf(world), Position).x;
  const toward = heroX < at.x ? 1 : -1;
  const ends = [RIG.back, RIG.tip].map((along) => placeOn(world, along, 0).x);
  const [left, right] = toward > 0 ? [rig.left, Math.min(...ends)] : [Math.max(...ends), rig.right];
  for (const [tick, ahead] of drops) {
    if (tick + 1 !== rig.ticks) continue;
    const x = Math.round(clamp(heroX + toward * ahead, left + ROCK.width / 2, right - ROCK.width / 2));
    const roof = world.resource(Terrain).raycast(x, rig.floor - 1, x, 0)?.y ?? -ROCK.height;
    warnLane(world, { x, y: roof }, { x, y: rig.floor }, ROCK.width / 2 + 2);
    world.spawn(Position({ x, y: roof }), Rock({ top: roof }));
  }
}

function land({ world, boss, difficulty }: Duel, rock: Entity): void {
  const { x, y } = world.get(rock, Position);
  const lying = world.rows(Rock, Platform).map((row) => world.entityAt(row));
  const under = lying.filter((other) => Math.abs(world.get(other, Position).x - x) < ROCK.width);
  const others = lying.filter((other) => !under.includes(other));
  others.sort((a, b) => world.get(b, Rock).ticks - world.get(a, Rock).ticks);
  const excess = Math.max(0, others.length + 1 - PATTERNS[difficulty].rocks);
  for (const other of [...under, ...others.slice(0, excess)]) shatter(world, other);
  world.emit(RockLanded, { x, y });
  if (boss.phase === 1) world.add(rock, Platform(ROCK));
  else shatter(world, rock);
}

export function moveRocks(duel: Duel): void {
  const { world, rig, at } = duel;
  for (const entity of world.rows(Rock).map((row) => world.entityAt(row))) {
    if (!world.has(entity, Rock)) continue;
    const rock = world.get(entity, Rock);
    const position = world.get(entity, Position);
    const along = (position.x - at.x) * rig.facing;
    if (++rock.ticks > FALL.ticks) {
      if (along > RIG.back && along < RIG.tip + ROCK.width / 2 - 1) shatter(world, entity);
      continue;
    }
    position.y = Math.max(rock.top, rig.floor - ROCK.height / 2 - (FALL.ticks - rock.ticks) * FALL.step);
    const isOnHero = overlapping(world, position.x, position.y, ROCK.width, ROCK.height, LAYER.hero).length > 0;
    if (isOnHero && rock.ticks >= WARNING_TICKS) {
      hurtHero(duel, position.x);
      shatter(world, entity);
    } else if (rock.ticks === FALL.ticks) land(duel, entity);
  }
}
