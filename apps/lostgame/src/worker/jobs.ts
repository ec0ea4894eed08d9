// Every job, by name. Inputs, progress and results are copied between threads, so they are plain data.
import { check } from './check';
import { daily } from './daily';
import type { JobContext } from './job';
import { shorten } from './shorten';
import { verify } from './verify';

const JOBS = { check, daily, shorten, verify };

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobProgress<Name extends JobName> =
  Parameters<Jobs[Name]> extends [unknown, JobContext<infer Progress>] ? Progress : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;

export async function runJob(name: JobName, input: unknown, context: JobContext<unknown>): Promise<unknown> {
  return JOBS[name](input as never, context);
}
