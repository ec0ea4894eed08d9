/** What a job is given beside its input. It runs in a worker or, where a page may start none, on the page itself. */
export interface JobContext<Progress = never> {
  /** True where it runs on the page, which stands still until the job's next `pause`. */
  readonly isOnPage: boolean;
  report(progress: Progress): void;
  /** Await it every few milliseconds. On the page it lets a frame through, and throws once the job is cancelled. */
  pause(): Promise<void>;
}
