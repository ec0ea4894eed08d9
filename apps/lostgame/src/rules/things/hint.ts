import { defineComponent, Position } from '@lostgame/engine';
import { choice, number } from '../level/properties';
import { TILE } from '../tuning';
import { HINT_CONTROLS, type HintTopic, isHintTopic } from './hint-topics';
import { defineThing, floorOf } from './thing';

/** A signpost, with its Position at its foot. Its panel shows while the hero is within `reach` pixels sideways. */
export const Hint = defineComponent<{ topic: HintTopic; reach: number }>('Hint', { topic: 'move', reach: 0 });

export const hint = defineThing({
  kind: 'hint',
  icon: 'signpost',
  keepClear: 'all',
  /** `reach` is in tiles. */
  properties: { topic: choice('move', Object.keys(HINT_CONTROLS).filter(isHintTopic)), reach: number(3.5, 0, 40) },
  spawn(world, at, { topic, reach }) {
    world.spawn(Position({ x: at.x, y: floorOf(at) }), Hint({ topic, reach: reach * TILE }));
  },
});
