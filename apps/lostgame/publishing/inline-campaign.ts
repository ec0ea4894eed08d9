import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, runnerImport } from 'vite';

const MODULE = normalizePath(fileURLToPath(new URL('../src/campaign/data/shipped.ts', import.meta.url)));
const CAMPAIGN_FILE = fileURLToPath(new URL('../campaign.toml', import.meta.url));

/** Runs the module that reads the campaign and its levels from disk, and gives the page the result in its place. */
export function inlineCampaign(): Plugin {
  return {
    name: 'inline-campaign',
    async load(id: string): Promise<string | undefined> {
      if (id !== MODULE) return undefined;
      this.addWatchFile(CAMPAIGN_FILE);
      const resolve = { conditions: ['lostgame-source', 'node'], noExternal: [/^@lostgame\//] };
      const { module } = await runnerImport<object>(MODULE, { environments: { inline: { resolve } } });
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
