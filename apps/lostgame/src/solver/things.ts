import { PLACEABLE } from '../rules/run/create-run';
import type { SolverFacts } from '../rules/things/thing';

/** What the things' definitions tell the solver. Things that share their facts are asked once. */
export const FACTS: readonly SolverFacts[] = [...new Set(PLACEABLE.flatMap(({ solver }) => solver ?? []))];
