// Stands in for worker-starts.ts in the portal build: see publishing/portal-build.ts.
import { loadPacked } from '../platform/portal/packed-files';
import built from './worker?worker&url';

/** Vite looks beside the running script, but none is running when a lazy screen first imports this. */
const address = `code/${built.split('/').at(-1)}`;
let textAddress: string | undefined;

/** A page with no origin may not start a worker from a file, but may from text. On a page, the script gives its own. */
async function startFromText(): Promise<Worker> {
  textAddress ??= URL.createObjectURL(new Blob([await loadPacked(address.replace(/\.js$/, ''))]));
  return new Worker(textAddress);
}

export const WORKER_STARTS: readonly (() => Worker | Promise<Worker>)[] = [
  (): Worker => new Worker(address),
  startFromText,
];
