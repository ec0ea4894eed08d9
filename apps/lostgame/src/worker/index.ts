// All simulation off the main thread. Each job gets a worker of its own, so that ending the worker cancels it.
import type { JobInput, JobName, JobProgress, JobResult } from './jobs';
import type { JobMessage, JobRequest } from './worker';
import { WORKER_STARTS } from './worker-starts';

export type { CheckProgress, CheckResult } from './check';
export type { Shot } from './shots';
export type { Verified, VerifyInput } from './verify';

/** A last resort: each job has lower limits of its own. */
const MAX_JOB_MS = 240_000;
/** How long a job on the page runs between frames. */
const SLICE_MS = 12;
const NOT_STARTED = Symbol();

export interface JobOptions<Progress> {
  /** Stops the job, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

function ask(worker: Worker, request: JobRequest, { signal, onProgress }: JobOptions<unknown>): Promise<unknown> {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise((resolve, reject) => {
    let hasStarted = false;
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason), listening);
    timer = setTimeout(() => reject(new Error(`${request.name} took too long.`)), MAX_JOB_MS);
    worker.onerror = (event): void => {
      // Otherwise the page would report it as an uncaught error of its own.
      event.preventDefault();
      if (hasStarted) reject(new Error(event.message));
      else resolve(NOT_STARTED);
    };
    worker.onmessage = ({ data }: MessageEvent<JobMessage>): void => {
      if ('started' in data) hasStarted = true;
      else if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else reject(data.error);
    };
    worker.postMessage(request);
  }).finally(() => {
    worker.onmessage = null;
    worker.terminate();
    listening.abort();
    clearTimeout(timer);
  });
}

/** A frame with no origin, under a policy that forbids `blob:`, can start no worker at all. */
async function runOnPage({ name, input }: JobRequest, { signal, onProgress }: JobOptions<unknown>): Promise<unknown> {
  const { runJob } = await import('./jobs');
  let sliceEnd = 0;
  async function pause(): Promise<void> {
    if (performance.now() < sliceEnd) return;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
  await pause();
  return runJob(name, input, { isOnPage: true, report: (progress) => onProgress?.(progress), pause });
}

async function run(request: JobRequest, options: JobOptions<unknown>): Promise<unknown> {
  for (const start of WORKER_STARTS) {
    const worker = await (async () => start())().catch(() => undefined);
    const result = worker ? await ask(worker, request, options) : NOT_STARTED;
    if (result !== NOT_STARTED) return result;
  }
  return runOnPage(request, options);
}

/** Runs one of the jobs in jobs.ts. It rejects with what the job threw, as a plain Error. */
export function runInWorker<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options: JobOptions<JobProgress<Name>> = {},
): Promise<JobResult<Name>> {
  return run({ name, input }, options as JobOptions<unknown>) as Promise<JobResult<Name>>;
}
