// `window.lost`, which the page offers only with ?debug in its address. Tests and tools drive the game through it.
import { Position, type WorldReader } from '@lostgame/engine';
import { Health } from '../features/health/rules';
import { heroOf } from '../features/hero/hero';
import { poseOf } from '../features/hero/pose';
import { verifyReplay } from '../features/replay/recording';
import { readRunReplay } from '../features/replay/run-replay';
import type { Verdict } from '../features/run/outcome-of';
import { CurrentLevel, Run, totalScore } from '../features/run/rules';
import { Skills } from '../features/skills/mana';
import { fetchLevelSource } from '../level/catalogue';
import { compileLevel } from '../level/level';
import { isLevelId, type LevelId } from '../level/level-id';
import type { Shell } from '../shell/shell';

const shippedReplays = import.meta.glob<string>('../../levels/replays/*.json', { query: '?raw', import: 'default' });

/** In pixels, with y down. */
interface PlayState {
  readonly level: LevelId;
  readonly tick: number;
  readonly hash: string;
  readonly hero: { x: number; y: number; hp: number; mp: number; animation: string };
  readonly score: number;
  readonly coins: number;
  readonly formations: { counted: number; pass: number; total: number };
}

function stateOf(world: WorldReader): PlayState {
  const { id, pass, total } = world.resource(CurrentLevel);
  const { counted, coins } = world.resource(Run);
  const hero = heroOf(world);
  const { x, y } = world.get(hero, Position);
  return {
    level: id,
    tick: world.tick,
    hash: world.hash(),
    hero: {
      x,
      y,
      hp: world.get(hero, Health).points,
      mp: world.resource(Skills).mana,
      animation: poseOf(world).animation,
    },
    score: totalScore(world),
    coins,
    formations: { counted, pass, total },
  };
}

async function verify(id: string): Promise<Verdict> {
  const file = `levels/replays/${id}.json`;
  const load = shippedReplays[`../../${file}`];
  if (!isLevelId(id) || !load) throw new Error(`There is no shipped replay for "${id}". Ids look like serene-1-1.`);
  return verifyReplay(compileLevel(id, await fetchLevelSource(id)), readRunReplay(await load(), file));
}

export function installDebug(shell: Shell): void {
  const { loop, audio } = shell;
  // The last run's state stays readable on the victory and game over screens.
  let world: WorldReader | undefined;
  const currentWorld = (): WorldReader | undefined => {
    world = shell.run?.world ?? world;
    return world;
  };
  loop.onFrame(currentWorld);
  const lost = {
    goto: (screenOrLevelId: string): Promise<void> => shell.goto(screenOrLevelId),
    state(): PlayState | null {
      const shown = currentWorld();
      return shown ? stateOf(shown) : null;
    },
    freeze: (): void => loop.freeze(),
    step(ticks = 1): void {
      currentWorld();
      loop.step(ticks);
    },
    resume: (): void => loop.resume(),
    verify,
    /** What is playing, and the level measured at the output. */
    sound: (): ReturnType<typeof audio.status> => audio.status(),
    /** The run so far, as replay text. */
    replay: (): string | undefined => shell.run?.replay(),
  };
  Object.assign(window, { lost });
}
