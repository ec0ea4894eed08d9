// A boss's hint says what to do now: at once on Serene, and elsewhere after a while without progress.
import { TICKS_PER_SECOND, type WorldReader } from '@lostgame/engine';
import { BOSSES } from '../../rules/bosses/all/list';
import { ARC, bossKindOf } from '../../rules/bosses/boss';
import { Boss, bossOf, PHASES } from '../../rules/state/boss';
import { CurrentLevel, Run } from '../../rules/state/run';
import type { HintTopic } from '../../rules/things/hint-topics';

/** Seconds without progress. On Serene this is the wait once a phase has had its first wound. */
const PATIENCE = { serene: 10, bold: 18, insane: 24 };

export function bossLesson(world: WorldReader): HintTopic | undefined {
  const name = bossKindOf(world);
  const kind = name && BOSSES.find((boss) => boss.kind === name);
  if (!kind) return undefined;
  const { state, phase, wounds, ticks, progressAt } = world.get(bossOf(world), Boss);
  const { difficulty } = world.resource(CurrentLevel);
  const isStuck = world.time - progressAt > PATIENCE[difficulty] * TICKS_PER_SECOND;
  const isNew = wounds === 0 || phase === kind.coachedPhase;
  if (state === 'fight') return isStuck || (difficulty === 'serene' && isNew) ? kind.hint(world, phase) : undefined;
  const isWaiting = state === 'putt' && ticks > ARC.ticks && world.resource(Run).counted === phase;
  const puttHint = (phase === PHASES - 1 && kind.lastPuttHint) || 'sink';
  return isWaiting && (isStuck || difficulty === 'serene') ? puttHint : undefined;
}
