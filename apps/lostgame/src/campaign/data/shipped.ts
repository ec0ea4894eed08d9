// In Node this reads the files. For the page, publishing/inline-campaign.ts replaces the module with its values, so the
// menus need neither the levels nor the rules.
import { existsSync } from 'node:fs';
import { buildCampaign } from './build-campaign';
import type { Campaign } from './campaign';
import { gamePath, readGameFile } from './game-files';

export const CAMPAIGN: Campaign = buildCampaign(readGameFile('campaign.toml'), (map) =>
  readGameFile(`levels/${map}.toml`),
);

/** The hash on which each level's shipped replay ends. It changes whenever the rules that the level uses do. */
export const PROOF_HASHES: Readonly<Record<string, string | undefined>> = Object.fromEntries(
  Object.keys(CAMPAIGN.levels)
    .filter((id) => existsSync(gamePath(`levels/replays/${id}.json`)))
    .map((id) => [id, JSON.parse(readGameFile(`levels/replays/${id}.json`)).notes.hash]),
);
