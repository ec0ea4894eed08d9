import type { LevelDocument } from '../../rules/level/level';
import { compileLevel } from '../../rules/run/create-run';
import { writeRunReplay } from '../../rules/run/run-replay';
import type { SearchOptions } from '../search/fewest-strokes';
import { solveLevel } from './solve-level';

export interface SolveRequest
  extends Pick<LevelDocument, 'text'>,
    Partial<Pick<LevelDocument, 'difficulty'>>,
    Pick<SearchOptions, 'effort' | 'narrowest'> {
  /** Names the level in errors. */
  readonly file: string;
}

export type SolveMessage = { readonly progress: string } | { readonly replay: string } | { readonly error: string };

function answer(message: SolveMessage): void {
  postMessage(message);
}

addEventListener('message', ({ data: { text, effort, narrowest, ...options } }: MessageEvent<SolveRequest>): void => {
  try {
    const { perfect } = solveLevel(compileLevel(text, options), (progress) => answer({ progress }), {
      effort,
      narrowest,
    });
    answer({ replay: writeRunReplay(perfect) });
  } catch (error) {
    answer({ error: error instanceof Error ? error.message : String(error) });
  }
});
