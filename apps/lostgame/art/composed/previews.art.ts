// The launch page's picture of each entry, painted from its source.
import { type AssetFiles, type AssetSource, encodePng } from '@lostgame/pipeline/art';
import campaignText from '../../campaign.toml';
import { buildCampaign, mapsOf } from '../../src/campaign/data/build-campaign';
import { createPainter } from '../../src/headless/painter';
import type { Level } from '../../src/rules/level/level';
import { compileLevel } from '../../src/rules/run/create-run';
import { TILE } from '../../src/rules/tuning';
import { VIEW } from '../../src/view/scenery/backdrops';

const SIZE = { width: 320, height: 180 };

function centreOf({ preview, things }: Level): { x: number; y: number } {
  if (preview) return { x: (preview[0] + 0.5) * TILE, y: (preview[1] + 0.5) * TILE };
  const { x, y } = things.find(({ kind }) => kind === 'formation') ?? things[0];
  return { x: x + 3 * TILE, y: y - TILE };
}

async function build(_name: string, builtArt: string): Promise<AssetFiles> {
  const paint = createPainter(builtArt);
  const files: AssetFiles = {};
  // Imported, not read, so that the pipeline's cache knows when they change.
  const texts: Record<string, string> = {};
  for (const map of mapsOf(campaignText)) texts[map] = (await import(`../../levels/${map}.toml`)).default;
  for (const [id, { map, path }] of Object.entries(buildCampaign(campaignText, (name) => texts[name]).levels)) {
    const level = compileLevel(texts[map], { file: `levels/${map}.toml`, difficulty: path });
    const { x, y } = centreOf(level);
    const view = paint(level, { x: Math.round(x - VIEW.width / 2), y: Math.round(y - VIEW.height / 2) });
    const picture = view.crop((VIEW.width - SIZE.width) / 2, (VIEW.height - SIZE.height) / 2, SIZE.width, SIZE.height);
    files[`preview-${id}.png`] = encodePng(picture);
  }
  return files;
}

export default { build } satisfies AssetSource;
