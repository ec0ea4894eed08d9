// In Node this reads the files. For the page, publishing/inline-campaign.ts replaces the module with its value, so the
// menus need neither the levels nor the rules.
import { buildCampaign } from './build-campaign';
import type { Campaign } from './campaign';
import { readGameFile } from './game-files';

export const CAMPAIGN: Campaign = buildCampaign(readGameFile('campaign.toml'), (map) =>
  readGameFile(`levels/${map}.toml`),
);
