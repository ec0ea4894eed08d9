const FIRST_PAUSE_MS = 200;

/** Calls `load` until it succeeds, pausing longer each time, and rejects with its last error. `attempt` counts from 1. */
export async function retry<Value>(load: (attempt: number) => Promise<Value>, attempts = 3): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await load(attempt);
    } catch (error) {
      if (!(attempt < attempts)) throw error;
      await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS * attempt));
    }
  }
}
