import type { SolveMessage, SolveRequest } from './worker';

/**
 * Searches for a perfect run off the main thread, and gives its replay as text. It rejects with the solver's reason,
 * or with the signal's as soon as that is aborted.
 */
export function solveInWorker(
  request: SolveRequest,
  onProgress?: (line: string) => void,
  signal?: AbortSignal,
): Promise<string> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(request);
  return new Promise<string>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error('The solver could not be loaded.')));
    worker.addEventListener('message', ({ data }: MessageEvent<SolveMessage>): void => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('replay' in data) resolve(data.replay);
      else reject(new Error(data.error));
    });
  }).finally(() => worker.terminate());
}
