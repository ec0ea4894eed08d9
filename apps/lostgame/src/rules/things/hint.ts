import { defineComponent, defineSpawner, Position } from '@lostgame/engine';
import { TILE } from '../tuning';
import { HINT_CONTROLS, type HintTopic, isHintTopic } from './hint-topics';
import { type Feature, floorOf } from './thing';

/** A signpost, with its Position at its foot. Its panel shows while the hero is within `reach` pixels sideways. */
export const Hint = defineComponent<{ topic: HintTopic; reach: number }>('Hint', { topic: 'move', reach: 0 });

const hint = defineSpawner('hint', { topic: '', reach: 3.5 }, (world, object, { topic, reach }) => {
  if (!isHintTopic(topic))
    throw new Error(`there is no topic "${topic}" (known: ${Object.keys(HINT_CONTROLS).join(', ')})`);
  world.spawn(Position({ x: object.x, y: floorOf(object) }), Hint({ topic, reach: reach * TILE }));
});

export const hints: Feature = { things: [hint] };
