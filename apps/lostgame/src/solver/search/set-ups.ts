// For a formation with no line to a star: what could be done to the level, at no stroke, to give it one.
import { Cushion, type Entity, Platform, type Point, removeTile, Terrain } from '@lostgame/engine';
import { Gate } from '../../rules/things/gate';
import { Mirror } from '../../rules/things/mirror';
import { Ore } from '../../rules/things/ore';
import { Plate } from '../../rules/things/plate-state';
import { FORMATION, POWERS, TILE } from '../../rules/tuning';
import { degreesOf } from '../exact-shot';
import { ALL_POWERS } from '../fans';
import { cellOf, distance, entitiesWith, pointOf } from '../places';
import type { RouteStep } from '../route';
import { pointsOf } from '../shot-goals';
import type { Idea } from './beam';
import type { LimitedPilot } from './limited-pilot';
import { type Line, type LooseFormation, linesOf, sinkingFans, TRACE_COST } from './pretend';

/** More have too many settings to try. */
const MAX_MIRRORS = 3;
const MAX_ORE = 12;
const ANGLES = [0, 45, 90, 135] as const;

/** A change to the level, made by hand, and the steps that would make it and then take a line. */
interface SetUp {
  pretend(): void;
  steps(shot: RouteStep, line: Line): RouteStep[] | undefined;
  readonly powers?: readonly number[];
}

function mirrorSetUps({ world }: LimitedPilot, from: Point): SetUp[] {
  const gap = (mirror: Entity): number => distance(pointOf(world, mirror), from);
  const mirrors = entitiesWith(world, Mirror)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, MAX_MIRRORS);
  return Array.from({ length: 4 ** mirrors.length }, (_, setting) =>
    mirrors
      .map((mirror, index) => ({ mirror, eighths: (setting >> (2 * index)) & 3 }))
      .filter(({ mirror, eighths }) => eighths !== world.get(mirror, Mirror).eighths),
  )
    .filter((turns) => turns.length > 0)
    .map((turns) => ({
      pretend(): void {
        for (const { mirror, eighths } of turns) world.get(mirror, Cushion).angle = (eighths * Math.PI) / 4;
      },
      steps: (shot) => [
        ...turns.map(({ mirror, eighths }) => ({ mirror: cellOf(pointOf(world, mirror)), angle: ANGLES[eighths] })),
        shot,
      ],
    }));
}

function oreSetUps({ world }: LimitedPilot): SetUp[] {
  const cells = entitiesWith(world, Ore).map((cell) => pointOf(world, cell));
  const clearance = FORMATION.radius + TILE / 2 + 3;
  const isInWay = (cell: Point, { x, y }: Point): boolean =>
    Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) < clearance;
  const digging: SetUp = {
    pretend(): void {
      for (const { x, y } of cells) removeTile(world, world.resource(Terrain).cellAt(x, y));
    },
    steps(shot, { trace }) {
      const inWay = new Set(pointsOf(trace).flatMap((point) => cells.filter((cell) => isInWay(cell, point))));
      return inWay.size > MAX_ORE ? undefined : [...[...inWay].map((cell) => ({ ore: cellOf(cell) })), shot];
    },
  };
  return cells.length > 0 ? [digging] : [];
}

/** She shoots, and runs to the plate that opens the gate in the ball's way. */
function plateSetUps({ world }: LimitedPilot): SetUp[] {
  return entitiesWith(world, Plate).map((plate) => {
    const { x, y } = pointOf(world, plate);
    const isDriven = (gate: Entity): boolean => world.get(gate, Gate).channel === world.get(plate, Plate).channel;
    return {
      powers: ALL_POWERS,
      pretend(): void {
        for (const gate of entitiesWith(world, Gate).filter(isDriven)) world.remove(gate, Platform);
      },
      steps: (shot) => [{ ...shot, chase: true }, { stand: cellOf({ x, y: y - 1 }) }, { wait: 'rest' }],
    };
  });
}

export function setUpIdeas(pilot: LimitedPilot, { entity, number }: LooseFormation, narrowest: number): Idea[] {
  const { world } = pilot;
  const setUps = [...mirrorSetUps(pilot, pointOf(world, entity)), ...oreSetUps(pilot), ...plateSetUps(pilot)];
  return setUps.flatMap(({ pretend, steps, powers = [POWERS.length] }) =>
    powers.flatMap((power) => {
      const fans = pilot.whatIf(() => {
        pretend();
        const lines = linesOf(world, entity, power);
        pilot.charge(TRACE_COST * lines.length);
        return sinkingFans(world, lines).filter(({ width }) => width >= narrowest);
      });
      return fans.slice(0, 2).flatMap((fan): Idea[] => {
        const all = steps({ shoot: number, angle: degreesOf(fan.direction), power }, fan);
        return all ? [{ steps: all, strokes: 1, counts: 1, gain: (fan.width - 2 * all.length) / 1000 }] : [];
      });
    }),
  );
}
