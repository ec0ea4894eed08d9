// On Serene, each kind of enemy's way with the ball is explained when it is first seen in a level. It needs no signpost.
import { type BallMove, BallPlayed } from '../../rules/enemies/fair-play';
import type { HintTopic } from '../../rules/things/hint-topics';
import type { ViewContext } from '../context/view-context';

const TOPICS: Partial<Record<BallMove, HintTopic>> = {
  curl: 'shell',
  gape: 'gulp',
  snatch: 'thief',
  freeze: 'frozen',
  return: 'shieldReturn',
  blast: 'blast',
};
const SECONDS = 5;

/** Returns what gives the lesson of the moment, if there is one. */
export function watchBallLessons({ view, level }: Pick<ViewContext, 'view' | 'level'>): () => HintTopic | undefined {
  const taught = new Set<HintTopic>();
  let lesson: HintTopic | undefined;
  let until = 0;
  view.on(BallPlayed, ({ move }) => {
    const topic = TOPICS[move];
    // A boss's own hints say what a ball is for there.
    if (level.difficulty !== 'serene' || level.kind === 'boss' || !topic || taught.has(topic)) return;
    taught.add(topic);
    lesson = topic;
    until = view.elapsed + SECONDS;
  });
  return () => (view.elapsed < until ? lesson : undefined);
}
