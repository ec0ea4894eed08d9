// The words and pictures for each subject.

import type { GameAction } from '../../platform/controls';
import { Run } from '../../rules/state/run';
import { HINT_CONTROLS, isHintTopic } from '../../rules/things/hint-topics';
import type { ViewContext } from '../context/view-context';
import type { Subject } from './subject';

/** The way these point is down, so their panel keeps to the top of the screen. */
const DOWNWARD: ReadonlySet<Subject> = new Set(['drop', 'edge', 'edgeOnly', 'pogo', 'boulder']);
/** What the HUD shows for the thing spoken of, so that a player can find it there. */
const SYMBOLS: Partial<Record<Subject, string>> = {
  starOnly: 'symbol/star',
  edgeOnly: 'symbol/edge',
  objective: 'symbol/star',
  strokes: 'icon/strokes',
};

export interface Advice {
  readonly text: string;
  readonly controls: readonly GameAction[];
  /** A picture from the HUD atlas, shown after the words. */
  readonly symbol?: string;
  readonly pointsDown?: boolean;
}

function liftText({ world, level, messages, perfectOpens }: ViewContext): string {
  const { counted } = world.resource(Run);
  const { total, pass } = level;
  if (counted < pass) return messages.t('lift.closed', { count: pass - counted });
  if (counted === total) return messages.t('lift.ready');
  const stage = perfectOpens();
  return stage ? messages.t('lift.imperfect', { total, stage }) : messages.t('lift.imperfectLast', { total });
}

export function adviceOn(context: ViewContext, subject: Subject): Advice {
  const { messages } = context;
  if (subject === 'impossible') return { text: messages.t('hud.impossible'), controls: ['retry'] };
  if (subject === 'lift') return { text: liftText(context), controls: [] };
  const named = isHintTopic(subject) ? subject : 'switchSkill';
  // A finger that has not moved yet has steered nothing, but it is dragging that she needs to hear of.
  const topic = named === 'aim' && context.input.device === 'touch' ? 'aimDrag' : named;
  return {
    text: messages.t(topic === 'objective' && context.level.kind !== 'gallery' ? 'hud.sinkAll' : `hint.${topic}`),
    controls: HINT_CONTROLS[topic],
    symbol: subject.startsWith('to-') ? subject.replace('to-', 'skill/') : SYMBOLS[subject],
    pointsDown: DOWNWARD.has(subject),
  };
}
