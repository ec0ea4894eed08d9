// Plays a drawn room with the keys, as its pattern says. The inputs are the proof. It searches for no moves, so a
// change to the solver cannot change which rooms pass.
import { Body, type Entity, Platformer, type PlayerInput, type Point, Position, type World } from '@lostgame/engine';
import { Pilot } from '@lostgame/engine/solver';
import { incomingBall } from '../../rules/hero/aim';
import { Aim, wrapped } from '../../rules/hero/aim-steering';
import { Hero, heroOf } from '../../rules/state/hero';
import { pipOf } from '../../rules/state/pip';
import { Formation } from '../../rules/things/formation-state';
import { AIM, TILE } from '../../rules/tuning';
import { isAiming, setPower, turnTo } from '../../solver/aiming';
import { BIT } from '../../solver/moves';
import { isStill } from '../../solver/outcome';
import type { GamePilot } from '../../solver/pilot';
import { entitiesWith, pointOf } from '../../solver/places';
import { type Cell, COLUMNS } from '../room/room';
import { demand, FULL_POWER, findFan, type Shot, sinks, sinksStraight } from './shots';

/** Ticks that any one step may take, and that a player takes to set off after a shot. */
const PATIENCE = 420;
const REACTION_TICKS = 12;
/** Ticks for which a jump is held. */
const JUMP_TICKS = 22;
/** Pixels that she slides after a run. */
const SLIDE = 6;

/** Cells and directions are the plan's, whether or not the room is mirrored. */
export class Rehearsal {
  readonly pilot: GamePilot;
  private readonly hero: Entity;

  constructor(
    readonly world: World,
    private readonly isMirrored: boolean,
  ) {
    this.pilot = new Pilot<PlayerInput>(world);
    this.hero = heroOf(world);
  }

  formation(number: number): Entity {
    return entitiesWith(this.world, Formation)[number - 1];
  }

  point([column, row]: Cell): Point {
    return { x: ((this.isMirrored ? COLUMNS - 1 - column : column) + 0.5) * TILE, y: (row + 0.5) * TILE };
  }

  columnOf({ x }: Point): number {
    const column = Math.floor(x / TILE);
    return this.isMirrored ? COLUMNS - 1 - column : column;
  }

  /** A shot along the level, to the plan's right or left. */
  level(way: number, power = FULL_POWER): Shot {
    return { direction: way > 0 === this.isMirrored ? AIM.steps / 2 : 0, power };
  }

  /** She jumps what stops her, and drops through planks that are above the cell. */
  walkTo(cell: Cell, isDone = (): boolean => false): void {
    const { pilot, world, hero } = this;
    const goal = this.point(cell);
    const [at, body] = [world.get(hero, Position), world.get(hero, Body)];
    for (const end = world.tick + PATIENCE; !isDone(); ) {
      demand(world.tick < end, 'she cannot get there');
      const key = Math.abs(goal.x - at.x) <= SLIDE ? 0 : goal.x < at.x ? BIT.left : BIT.right;
      const before = { x: at.x, time: world.time };
      pilot.hold(key);
      if (!body.grounded || world.time === before.time || world.get(hero, Hero).action !== 'free') continue;
      if (key && at.x === before.x) pilot.hold(key | BIT.jump, JUMP_TICKS);
      else if (!key && goal.y - at.y > TILE) pilot.hold(BIT.down | BIT.jump, 4);
      else if (!key && body.vx === 0) return;
    }
  }

  /** Like `walkTo`, straight after a shot. */
  runTo(cell: Cell, isDone?: () => boolean): void {
    this.pilot.hold(0, REACTION_TICKS);
    this.walkTo(cell, isDone);
  }

  /** Takes hold of a ball, unless she has it already, and lets it go. */
  shoot(ball: Entity, { direction, power }: Shot): void {
    const { pilot, world, hero } = this;
    pilot.holdUntil(BIT.attack, 2 * AIM.holdTicks, () => isAiming(world));
    demand(isAiming(world) && world.get(hero, Aim).target === ball, 'the ball is out of reach');
    setPower(pilot, power);
    demand(turnTo(pilot, wrapped(direction)), 'she lost the aim');
    pilot.hold(0);
  }

  awaitRest(ball: Entity): void {
    const { pilot, world } = this;
    pilot.holdUntil(0, PATIENCE, () => isStill(world, ball));
    pilot.holdUntil(0, PATIENCE, () => world.get(this.hero, Hero).action !== 'shoot');
  }

  awaitCount(ball: Entity): void {
    this.awaitRest(ball);
    demand(this.world.get(ball, Formation).state === 'counted', 'the shot missed');
  }

  /** A wide shot that sinks a ball from where it lies, which no shot straight at a star does. */
  findBank(ball: Entity, near: Shot): Shot {
    demand(!sinksStraight(this.world, ball, 1), 'a straight shot sinks it');
    const shot = findFan(this.world, ball, sinks, near, 90);
    demand(shot, 'no bank is wide enough');
    return shot;
  }

  /** Walks to a cell, and banks a formation into a star, to the plan's right or left. */
  bank(number: number, stance: Cell, way: number): void {
    const ball = this.formation(number);
    const shot = this.findBank(ball, this.level(way));
    this.walkTo(stance);
    this.shoot(ball, shot);
    this.awaitCount(ball);
  }

  /** Runs to a cell, and catches a ball on its way back. */
  catchAt(cell: Cell, ball: Entity): void {
    const { pilot, world, hero } = this;
    const isComing = (): boolean => incomingBall(world, hero, AIM.reach) === ball;
    this.runTo(cell, isComing);
    demand(pilot.holdUntil(0, PATIENCE / 4, isComing), 'the ball does not come back');
    pilot.holdUntil(BIT.attack, AIM.holdTicks, () => isAiming(world));
    demand(isAiming(world) && world.get(hero, Aim).volley, 'she cannot catch it');
  }

  /** From under a formation, jumps, bounces off it, and lands in a cell. */
  pogoTo(cell: Cell): void {
    const { pilot, world, hero } = this;
    const body = world.get(hero, Body);
    pilot.hold(BIT.jump, JUMP_TICKS);
    pilot.holdUntil(BIT.jump, JUMP_TICKS, () => body.vy >= 0);
    pilot.hold(BIT.down | BIT.attack, 2);
    pilot.holdUntil(BIT.down, JUMP_TICKS, () => body.vy < -world.get(hero, Platformer).jumpSpeed);
    this.walkTo(cell, () => body.grounded);
    demand(pointOf(world, hero).y < this.point(cell).y + TILE, 'the bounce falls short');
  }

  /** Swaps with Pip once he has flown past a column. */
  swapBeyond(column: number): void {
    const { pilot, world } = this;
    const line = this.point([column, 0]).x;
    const side = Math.sign(line - pointOf(world, this.hero).x);
    const isBeyond = (entity: Entity): boolean => side * (pointOf(world, entity).x - line) > 0;
    pilot.hold(0, REACTION_TICKS);
    pilot.holdUntil(0, PATIENCE / 4, () => isBeyond(pipOf(world)));
    demand(
      pilot.holdUntil(BIT.skill, REACTION_TICKS, () => isBeyond(this.hero)),
      'the swap fails',
    );
    this.awaitRest(pipOf(world));
  }

  /** Confirms that some steps work, and takes them back. */
  tryOut<Answer>(steps: () => Answer): Answer {
    return this.pilot.whatIf(steps);
  }
}
