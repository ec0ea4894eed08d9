// Which advice the panel gives now. What matters most comes first: a lost level, the lift, the shot at hand,
// then the nearest signpost.
import { Ball, NO_ENTITY, Position } from '@lostgame/engine';
import type { GameAction } from '../../controls';
import type { Theatre } from '../../play/theatre';
import { openedByPerfecting, placeOfStage } from '../../progression';
import { FORMATION } from '../../tuning';
import { Formation } from '../formations/formation';
import { Hero, heroOf, isPresent } from '../hero/hero';
import { Lift } from '../lift/rules';
import { formationInReach } from '../pickaxe/aim';
import { canStillPass, Run } from '../run/rules';
import { Hint } from './rules';
import { HINT_CONTROLS, type HintTopic } from './topics';

/** Pixels: how near the lift speaks, and how far above or below a signpost she may be. */
const LIFT_REACH = 96;
const SIGN_HEIGHT = { above: 84, below: 20 };
/** The way these point is down, so their panel keeps to the top of the screen. */
const DOWNWARD: ReadonlySet<HintTopic> = new Set(['drop', 'edge', 'edgeOnly', 'pogo', 'boulder']);

export interface Advice {
  readonly text: string;
  readonly controls: readonly GameAction[];
  readonly pointsDown?: boolean;
}

function about({ messages }: Theatre, topic: HintTopic): Advice {
  return { text: messages.t(`hint.${topic}`), controls: HINT_CONTROLS[topic], pointsDown: DOWNWARD.has(topic) };
}

function liftText({ world, level, messages }: Theatre): string {
  const { counted } = world.resource(Run);
  const { total, pass } = level;
  if (counted < pass) return messages.t('lift.closed', { count: pass - counted });
  if (counted === total) return messages.t('lift.ready');
  const [opened] = openedByPerfecting(level.id).map(placeOfStage);
  if (!opened) return messages.t('lift.imperfectLast', { total });
  const stage = opened.path === level.path ? messages.t(`stage.${opened.stage}`) : messages.t(`path.${opened.path}`);
  return messages.t('lift.imperfect', { total, stage });
}

function nearestTopic({ world }: Theatre, x: number, y: number): HintTopic | undefined {
  let nearest: HintTopic | undefined;
  let least = Infinity;
  world.each([Hint, Position], ({ topic, reach }, sign) => {
    const distance = Math.abs(sign.x - x);
    if (distance > reach || distance >= least || y < sign.y - SIGN_HEIGHT.above || y > sign.y + SIGN_HEIGHT.below)
      return;
    nearest = topic;
    least = distance;
  });
  return nearest;
}

/** While she aims, a shot flies or the world runs backwards, a signpost's panel would cover what she is watching. */
function isWatching({ world }: Theatre): boolean {
  const { vx, vy } = world.columns(Ball);
  if (world.get(heroOf(world), Hero).action === 'aim') return true;
  return world.rewinding || world.rows(Ball).some((row) => Math.hypot(vx[row], vy[row]) > FORMATION.harmSpeed);
}

/** Whether a formation that has not counted is away from home, and no faster than `speed`. */
function isAstray({ world }: Theatre, speed: number): boolean {
  let astray = false;
  world.each([Formation, Position, Ball], ({ state, homeX, homeY }, { x, y }, { vx, vy }) => {
    astray ||= state !== 'counted' && (x !== homeX || y !== homeY) && Math.hypot(vx, vy) <= speed;
  });
  return astray;
}

/** `celebrating` silences signposts, so that the moment after a score belongs to the score. */
export function adviceNow(theatre: Theatre, celebrating: boolean): Advice | undefined {
  const { world, level, messages } = theatre;
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  if (!isPresent(hero)) return undefined;
  if (!canStillPass(world)) return { text: messages.t('hud.impossible'), controls: ['retry'] };
  const { x, y } = world.get(entity, Position);
  const lift = world.get(world.first(Lift), Position);
  if (Math.abs(lift.x - x) < LIFT_REACH && Math.abs(lift.y - y) < LIFT_REACH / 2)
    return { text: liftText(theatre), controls: [] };
  // The game's first level coaches the first two shots, wherever they are taken.
  if (level.id === 'serene-1-1' && world.resource(Run).counted < 2) {
    if (hero.action === 'aim') return about(theatre, 'aim');
    if (formationInReach(world, entity) !== NO_ENTITY) return about(theatre, 'knock');
    if (isAstray(theatre, 0)) return about(theatre, 'miss');
  }
  // Rewind is offered where it is first had, as the first shot slows: there is still time to take it back.
  const offersRewind = level.skills[0] === 'rewind' && world.resource(Run).counted === 0;
  if (offersRewind && hero.action !== 'aim' && isAstray(theatre, FORMATION.shotSpeed / 2))
    return about(theatre, 'rewind');
  const topic = celebrating || isWatching(theatre) ? undefined : nearestTopic(theatre, x, y);
  return topic && about(theatre, topic);
}
