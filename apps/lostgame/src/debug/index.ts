// Loaded only with ?debug in the address, or from the dev server: the engine's debug tools and, with ?debug alone,
// `window.lost`, through which tests and tools drive the game.

import { Position, type WorldReader } from '@lostgame/engine';
import { createDebugTools } from '@lostgame/engine/debug';
import { isLevelId, type LevelId } from '../campaign/stages';
import { poseOf } from '../rules/hero/pose';
import { difficultiesOf, readLevelFile } from '../rules/level/schema';
import type { Verdict } from '../rules/run/outcome-of';
import { verifyReplay } from '../rules/run/recording';
import { readRunReplay, writeRunReplay } from '../rules/run/run-replay';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { Skills } from '../rules/state/mana';
import { pipOf } from '../rules/state/pip';
import { CurrentLevel, Run, totalScore } from '../rules/state/run';
import { fetchLevel } from '../screens/run/level-sources';
import type { Shell } from '../screens/start-shell';
import { runInWorker } from '../worker';
import { reloadAssets } from './reload-assets';

const shippedReplays = import.meta.glob<string>('../../levels/replays/*.json', { query: '?raw', import: 'default' });

/** In pixels, with y down. */
interface PlayState {
  readonly level: LevelId;
  readonly tick: number;
  readonly hash: string;
  readonly hero: { x: number; y: number; hp: number; mp: number; animation: string };
  readonly score: number;
  readonly coins: number;
  readonly strokes: number;
  readonly pip: { x: number; y: number };
  readonly formations: { counted: number; pass: number; total: number };
}

function stateOf(world: WorldReader): PlayState {
  const { id, pass, total } = world.resource(CurrentLevel);
  const { counted, coins, strokes } = world.resource(Run);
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
    strokes,
    pip: { ...world.get(pipOf(world), Position) },
    formations: { counted, pass, total },
  };
}

async function verify(id: string): Promise<Verdict> {
  const file = `levels/replays/${id}.json`;
  const load = shippedReplays[`../../${file}`];
  if (!isLevelId(id) || !load) throw new Error(`There is no shipped replay for "${id}". Ids look like serene-1-1.`);
  return verifyReplay(await fetchLevel(id), readRunReplay(await load(), file));
}

export function installDebug(shell: Shell): void {
  const { loop, audio } = shell;
  const tools = createDebugTools(loop);
  // The last run's state stays readable on the victory and game over screens.
  let world: WorldReader | undefined;
  const currentWorld = (): WorldReader | undefined => {
    const { run } = shell;
    if (run && run.world !== world) {
      world = run.world;
      run.debug(tools, { load: () => reloadAssets(run.assets), shared: [CurrentLevel] });
    }
    return world;
  };
  loop.onFrame(currentWorld);
  if (!new URLSearchParams(location.search).has('debug')) return;
  const lost = {
    goto: (screenOrLevelId: string): Promise<void> => shell.goto(screenOrLevelId),
    state(): PlayState | null {
      const shown = currentWorld();
      return shown ? stateOf(shown) : null;
    },
    /** The tick alone, without the cost of the hash. */
    tick: (): number | undefined => currentWorld()?.tick,
    freeze: (): void => loop.freeze(),
    step(ticks = 1): void {
      currentWorld();
      loop.step(ticks);
    },
    resume: (): void => loop.resume(),
    verify,
    /** Where the hero is on the page, in CSS pixels. */
    heroOnPage: (): DOMPointInit | undefined => shell.run?.heroOnPage()?.toJSON(),
    /** Solves the text of a level file in a worker, and gives the replay. */
    async solve(text: string): Promise<string> {
      const [difficulty] = difficultiesOf(readLevelFile(text, 'level.toml'));
      const result = await runInWorker('check', { text, difficulty });
      if (!result.won) throw new Error('level.toml: the solver found no win.');
      return writeRunReplay(result.replay);
    },
    runInWorker,
    /** What is playing, and the level measured at the output. */
    sound: (): ReturnType<typeof audio.status> => audio.status(),
    /** The run so far, as replay text, unless it has been edited. */
    replay: (): string | undefined => shell.run?.replay(),
  };
  Object.assign(window, { lost });
}
