/** The ways to start the worker, in the order to try them. The portal build has its own: see portal-starts.ts. */
export const WORKER_STARTS: readonly (() => Worker | Promise<Worker>)[] = [
  (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
];
