// A leg that ends in a shot: pick the nearest way to strike the formation, get there, shoot, and land safely.

import { Body, Position } from '@lostgame/engine';
import type { Move, Pilot, SearchResult } from '@lostgame/engine/solver';
import { bolt } from '../rules/skills/bolt';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { Formation } from '../rules/things/formation-state';
import { Shuttle } from '../rules/things/platforms';
import { TILE } from '../rules/tuning';
import { awaitMoment, lineUp, type Outlook, outlooks } from './aiming';
import { type Guide, type Stance, Survey } from './guide';
import { TECHNIQUES, type Technique } from './route';
import { canBegin, castBolt, isBoltTimed, pullIn, ready, stancesFor, takeAim } from './techniques';
import { isSettled, travel } from './travel';
import { comesTrue, distance, isStill, pointOf, type Wish } from './wishes';

/** Ticks of extra walking that a plain standing shot is worth, against each technique. */
const RELUCTANCE: Record<Technique, number> = { aim: 0, air: 60, bolt: 150, magnet: 200 };
const LANDING_EFFORT = 30_000;
const MOST_ATTEMPTS = 60;

class Shooter {
  private readonly survey: Survey;
  private readonly known = new Map<string, Outlook[]>();
  private toGround: Guide | undefined;

  constructor(
    private readonly pilot: Pilot,
    private readonly wish: Wish,
  ) {
    this.survey = new Survey(pilot.world);
  }

  /** Undefined if no technique is even worth a try. */
  shoot(techniques: readonly Technique[]): SearchResult | undefined {
    const plans = techniques
      .map((technique) => ({ technique, stances: this.stancesFor(technique) }))
      .filter(({ stances }) => stances.length > 0)
      .map(({ technique, stances }) => ({ technique, guide: this.survey.guideTo(stances) }))
      .sort((a, b) => a.guide() + RELUCTANCE[a.technique] - b.guide() - RELUCTANCE[b.technique]);
    let first: SearchResult | undefined;
    for (const { technique, guide } of plans) {
      const result = this.approach(technique, guide);
      if (result.found) return result;
      first ??= result;
    }
    return first;
  }

  private stancesFor(technique: Technique): Stance[] {
    const { world } = this.pilot;
    const stances = stancesFor(technique, world, this.wish, this.survey.stances);
    if (technique === 'bolt' || technique === 'magnet') return stances;
    return this.outlooks().some((outlook) => outlook !== 'bad') ? stances : [];
  }

  private outlooks(): Outlook[] {
    const { x, y } = this.pilot.world.get(this.wish.cue, Position);
    const found = this.known.get(`${x},${y}`) ?? outlooks(this.pilot.world, this.wish);
    this.known.set(`${x},${y}`, found);
    return found;
  }

  private approach(technique: Technique, guide: Guide): SearchResult {
    const { pilot, wish } = this;
    const { world } = pilot;
    const home = pointOf(world, wish.cue);
    const tried = new Set<string>();
    return travel(pilot, {
      guide,
      done: () => wish.granted() && isSettled(world),
      spoilt: () => tried.size > MOST_ATTEMPTS || (!wish.granted() && distance(home, pointOf(world, wish.cue)) > 0),
      attempts: (): Move[] => {
        // Being in place, and not merely in range, puts the shot where the measured room for it is.
        if (!canBegin(technique, world, wish.cue) || (technique !== 'air' && guide() > 4)) return [];
        const { x, y } = pointOf(world, heroOf(world));
        const moment = technique === 'magnet' ? '' : Math.floor(world.time / 40);
        const key = [Math.floor(x / TILE), Math.floor(y / (TILE / 2)), moment].join();
        return tried.size === tried.add(key).size ? [] : [(): number => this.attempt(technique)];
      },
    });
  }

  private attempt(technique: Technique): number {
    const { pilot, wish } = this;
    const began = pilot.world.tick;
    // A pull that crosses a star's ring needs no shot after it.
    if (technique === 'magnet') this.pull();
    const struck =
      technique === 'bolt'
        ? this.bolt()
        : wish.granted() || (takeAim(pilot, wish.cue) && lineUp(pilot, wish, this.outlooks()));
    // The time that a shot takes is the same from anywhere, so it is not held against this attempt.
    return struck && this.land() ? began - pilot.world.tick : Infinity;
  }

  /** On a moving platform she rides to the middle of the stretch from which the pull alone scores, if there is one. */
  private pull(): void {
    const { pilot, wish } = this;
    const { world } = pilot;
    const { ground } = world.get(heroOf(world), Body);
    const scores = (): boolean =>
      pilot.whatIf(() => {
        pullIn(pilot);
        return wish.granted();
      });
    if (world.has(ground, Shuttle)) awaitMoment(pilot, 0, scores, 1, world.get(ground, Shuttle).period / 3);
    pullIn(pilot);
  }

  private bolt(): boolean {
    const { pilot, wish } = this;
    if (isBoltTimed(pilot.world, wish.cue)) {
      ready(pilot, bolt);
      const works = (): boolean => pilot.whatIf(() => castBolt(pilot, wish.cue) && comesTrue(pilot, wish));
      if (!awaitMoment(pilot, 0, works, 1)) return false;
    }
    return castBolt(pilot, wish.cue) && pilot.whatIf(() => comesTrue(pilot, wish));
  }

  private land(): boolean {
    const { pilot, wish } = this;
    const { world } = pilot;
    const health = world.get(heroOf(world), Health);
    const before = health.points;
    const done = (): boolean => wish.granted() && isSettled(world);
    pilot.hold(0);
    const fired = pilot.mark();
    if (pilot.holdUntil(0, 420, () => done() || health.points < before) && health.points >= before) return true;
    pilot.backTo(fired);
    const due = pilot.whatIf(() => (pilot.holdUntil(0, 420, wish.granted) ? world.time : 0));
    this.toGround ??= this.survey.guideTo(this.survey.stances.filter(({ standing }) => standing));
    const { toGround } = this;
    const guide = (): number => toGround() + Math.max(0, due - world.time);
    const watch = (): Move[] => [(): number => (pilot.holdUntil(0, 420, done) ? 0 : Infinity)];
    return travel(pilot, { guide, done, attempts: watch, effort: LANDING_EFFORT }).found;
  }
}

/** Undefined when no direction of any technique looks as if it could work. */
export function shoot(pilot: Pilot, wish: Wish, by: Technique | undefined): SearchResult | undefined {
  const { world } = pilot;
  const cue = world.get(wish.cue, Formation);
  const isReady = (): boolean => cue.state === 'loose' && isStill(world, wish.cue);
  const isHome = (): boolean => distance(pointOf(world, wish.cue), { x: cue.homeX, y: cue.homeY }) === 0;
  const tryAll = (): SearchResult | undefined => new Shooter(pilot, wish).shoot(by ? [by] : TECHNIQUES);
  pilot.holdUntil(0, 600, () => isReady() || wish.granted());
  if (wish.granted()) return { found: true, closest: pilot.mark() };
  const result = tryAll();
  if (result?.found || isHome()) return result;
  // One that was knocked astray goes home in the end.
  return pilot.holdUntil(0, 900, () => isReady() && isHome()) ? tryAll() : result;
}
