// The course of every boss fight: an entrance, three phases that each end in a putt, and a defeat.
import {
  Ball,
  defineComponent,
  definePlugin,
  type Entity,
  lerp,
  type MapObject,
  NO_ENTITY,
  Platformer,
  type Plugin,
  type Point,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import type { Difficulty } from '../level/level';
import { Boss, bossOf, PHASES } from '../state/boss';
import { Strokes } from '../state/flight';
import { Health, heal } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { CurrentLevel } from '../state/run';
import { isBlocked } from '../things/destination';
import { formationRules, sendHome, spawnFormation } from '../things/formation';
import { Formation } from '../things/formation-state';
import type { HintTopic } from '../things/hint-topics';
import { defineThing, type Thing } from '../things/thing';
import { FORMATION } from '../tuning';
import { type MeetBall, meetBalls, meetWeapons } from './contacts';
import { enterState, type Fight, fightOf } from './fight';
import { ageWarnings } from './warning';

/** A formation's flight from the boss to its tee: ticks, and pixels of rise. */
export const ARC = { ticks: 50, rise: 56 };
/** Ticks after a putt has counted in which its flare is left alone. */
const PAUSE_TICKS = 70;

type ByPhase<Value> = readonly [Value, Value, Value];

interface BossDefinition<Kind extends string> {
  readonly kind: Kind;
  /** An animation in the boss's own atlas. */
  readonly icon: string;
  /** The wounds that end each phase. */
  readonly health: Readonly<Record<Difficulty, ByPhase<number>>>;
  /** Ticks: of the entrance, from each phase's last wound until its formation flies out, and of the defeat. */
  readonly ticks: { readonly entrance: number; readonly stagger: ByPhase<number>; readonly defeat: number };
  /** What to do now, asked during a fight. */
  hint(world: WorldReader, phase: number): HintTopic;
  /** A phase whose hints Serene keeps showing after its first wound, since each step of it is new. */
  readonly coachedPhase?: number;
  /** In place of `sink`, for the last formation. */
  readonly lastPuttHint?: HintTopic;
  /** Adds the boss's own components to `entity`, which has a Position at `at`, and spawns its parts. */
  spawn(world: World, entity: Entity, at: MapObject): void;
  /** Runs in `think` in every state. `boss.ticks` is 0 on a state's first tick. */
  update(fight: Fight): void;
  /** Where the phase's formation comes to rest, having flown from the boss's Position. It must be in her reach. */
  tee(fight: Fight): Point;
  readonly meet?: MeetBall;
  /** Further systems and handlers. They are installed in every level, with or without the boss. */
  readonly rules?: Plugin;
}

export interface BossKind<Kind extends string = string> extends BossDefinition<Kind> {
  readonly thing: Thing<Kind>;
}

/** Where the last formation left the boss, and the ticks since it counted. */
const Putt = defineComponent('Putt', { x: 0, y: 0, countedTicks: 0 });
const Named = defineComponent('BossName', { kind: '' });

/** The kind of the level's boss, or undefined. */
export function bossKindOf(world: WorldReader): string | undefined {
  return bossOf(world) === NO_ENTITY ? undefined : world.get(bossOf(world), Named).kind;
}

function beginPhase(fight: Fight, { health }: BossDefinition<string>, phase: number): void {
  const { world, boss, difficulty } = fight;
  Object.assign(boss, { phase, wounds: 0, health: health[difficulty][phase] });
  // Or Rewind would go back to the last putt, and undo this phase.
  world.resource(Strokes).lastAt = -1;
  enterState(fight, 'fight');
}

function knockOut(fight: Fight, definition: BossDefinition<string>): void {
  const { world, entity, boss, difficulty } = fight;
  const hero = heroOf(world);
  const { safeX, safeY } = world.get(hero, Hero);
  const tee = definition.tee(fight);
  const isFree = !isBlocked(world, tee.x, tee.y, 2 * FORMATION.radius);
  boss.formation = isFree ? spawnFormation(world, tee.x, tee.y) : spawnAtStart(world, safeX, safeY);
  sendHome(world, boss.formation);
  const { x, y } = world.get(entity, Position);
  world.add(entity, Putt({ x, y }));
  // Left at the tee, it would be home at once and never fly.
  world.add(boss.formation, Position({ x, y }));
  if (difficulty === 'serene') heal(world, hero, world.get(hero, Health).max);
  enterState(fight, 'putt');
}

/** For an arena with rock at the tee: the nearest place to her start that a formation fits. */
function spawnAtStart(world: World, x: number, y: number): Entity {
  const fits = (aside: number): boolean => !isBlocked(world, x + aside, y, 2 * FORMATION.radius);
  return spawnFormation(world, x + ([0, 4, -4].find(fits) ?? 0), y);
}

function flyToTee({ world, entity, boss }: Fight): void {
  if (boss.state !== 'putt' || boss.ticks > ARC.ticks || !world.get(boss.formation, Ball).ghost) return;
  const from = world.get(entity, Putt);
  const { homeX, homeY } = world.get(boss.formation, Formation);
  const share = boss.ticks / ARC.ticks;
  const y = lerp(from.y, homeY, share) - 4 * ARC.rise * share * (1 - share);
  Object.assign(world.get(boss.formation, Position), { x: lerp(from.x, homeX, share), y });
}

function followPutt(fight: Fight, definition: BossDefinition<string>): void {
  const { world, entity, boss } = fight;
  if (world.get(boss.formation, Formation).state !== 'counted') return;
  if (boss.phase === PHASES - 1) enterState(fight, 'defeat');
  else if (++world.get(entity, Putt).countedTicks >= PAUSE_TICKS) beginPhase(fight, definition, boss.phase + 1);
}

function advance(fight: Fight, definition: BossDefinition<string>): void {
  const { world, boss } = fight;
  const { entrance, stagger, defeat } = definition.ticks;
  if (boss.state === 'entrance' && boss.ticks >= entrance) beginPhase(fight, definition, 0);
  else if (boss.state === 'stagger' && boss.ticks >= stagger[boss.phase]) knockOut(fight, definition);
  else if (boss.state === 'putt') followPutt(fight, definition);
  else if (boss.state === 'defeat' && boss.ticks >= defeat) enterState(fight, 'gone');
  const hero = heroOf(world);
  // She stands and watches the entrance, and cannot lose a fight that she has won.
  if (boss.state === 'entrance')
    Object.assign(world.get(hero, Platformer), { move: 0, jumpPressed: false, dashPressed: false });
  if (boss.state === 'defeat') world.get(hero, Health).immune = true;
}

function rulesOf(definition: BossDefinition<string>): Plugin {
  const needs = [formationRules, ...(definition.rules ? [definition.rules] : [])];
  return definePlugin(`boss ${definition.kind}`, needs, (world) => {
    const isHere = (): boolean => bossKindOf(world) === definition.kind;
    world.system('think', function runBoss(): void {
      if (!isHere()) return;
      const fight = fightOf(world);
      ageWarnings(world);
      advance(fight, definition);
      definition.update(fight);
      fight.boss.ticks++;
    });
    world.system('react', function meetBoss(): void {
      if (!isHere()) return;
      const fight = fightOf(world);
      flyToTee(fight);
      meetBalls(fight, definition.meet);
      meetWeapons(fight);
    });
  });
}

export function defineBoss<const Kind extends string>(definition: BossDefinition<Kind>): BossKind<Kind> {
  const { kind, icon, health } = definition;
  const thing = defineThing({
    kind,
    icon,
    keepClear: 'all',
    yields: PHASES,
    rules: rulesOf(definition),
    spawn(world, at) {
      if (bossOf(world) !== NO_ENTITY) throw new Error('a level can have only one boss');
      const [first] = health[world.resource(CurrentLevel).difficulty];
      definition.spawn(
        world,
        world.spawn(Position({ x: at.x, y: at.y }), Boss({ health: first }), Named({ kind })),
        at,
      );
    },
  });
  return { ...definition, thing };
}
