// The worker's script. It does one job, and is then ended by the page.
import { type JobName, runJob } from './jobs';

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobMessage =
  | { readonly started: true }
  | { readonly progress: unknown }
  | { readonly result: unknown }
  | { readonly error: unknown };

function answer(message: JobMessage): void {
  postMessage(message);
}

addEventListener('message', ({ data: { name, input } }: MessageEvent<JobRequest>): void => {
  answer({ started: true });
  runJob(name, input, { isOnPage: false, report: (progress) => answer({ progress }), pause: async () => {} })
    .then((result) => answer({ result }))
    .catch((error: unknown) => answer({ error }));
});
