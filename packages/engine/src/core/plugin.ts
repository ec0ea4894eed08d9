import type { Plugin, World } from './world';

/** Defines a plugin. `setUp` adds systems and handlers; state belongs in components and resources, not its closure. */
export function definePlugin(name: string, needs: readonly Plugin[], setUp: (world: World) => void): Plugin {
  const missing = needs.findIndex((needed) => !needed);
  if (missing >= 0)
    throw new Error(`Plugin ${name}: need ${missing + 1} is undefined. Do two modules import each other?`);
  return { name, needs, setUp };
}
