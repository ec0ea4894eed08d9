// The launch page's picture of each entry, painted from its source.
import { type AssetFiles, type AssetSource, encodePng, type Raster } from '@lostgame/pipeline/art';
import campaignText from '../../campaign.toml';
import { buildCampaign, mapsOf } from '../../src/campaign/data/build-campaign';
import type { Level } from '../../src/rules/level/level';
import { compileLevel } from '../../src/rules/run/create-run';
import { TILE } from '../../src/rules/tuning';
import { wholeRoom } from '../../src/view/camera/room';
import { VIEW } from '../../src/view/scenery/backdrops';
import { limitColours } from './previews/limit-colours';
import { openBuiltArt, paintRoom, paintView } from './previews/paint-view';

/** The middle of the camera's view. */
const PART = { x: VIEW.width / 4, y: VIEW.height / 4, width: VIEW.width / 2, height: VIEW.height / 2 };
/** Drops each channel's two lowest bits, which no eye misses and which take a third of the file. */
const COLOUR_MASK = 0xfcfcfc;

function centreOf({ preview, things }: Level): { x: number; y: number } {
  if (preview) return { x: (preview[0] + 0.5) * TILE, y: (preview[1] + 0.5) * TILE };
  const { x, y } = things.find(({ kind }) => kind === 'formation' || kind === 'iron') ?? things[0];
  return { x: x + 3 * TILE, y: y - TILE };
}

async function build(_name: string, builtArt: string): Promise<AssetFiles> {
  const subjectOf = openBuiltArt(builtArt);
  function paint(level: Level): Raster {
    const whole = wholeRoom(level);
    if (whole) {
      const [width, height] = [Math.round(VIEW.width / whole.zoom), Math.round(VIEW.height / whole.zoom)];
      const corner = { x: Math.round(whole.x - width / 2), y: Math.round(whole.y - height / 2) };
      return paintRoom(subjectOf(level), { ...corner, width, height }, PART.width);
    }
    const { x, y } = centreOf(level);
    return paintView(subjectOf(level), { x: Math.round(x - VIEW.width / 2), y: Math.round(y - VIEW.height / 2) }, PART);
  }
  const files: AssetFiles = {};
  // Imported, not read, so that the pipeline's cache knows when they change.
  const texts: Record<string, string> = {};
  for (const map of mapsOf(campaignText)) texts[map] = (await import(`../../levels/${map}.toml`)).default;
  for (const [id, { map, path }] of Object.entries(buildCampaign(campaignText, (name) => texts[name]).levels)) {
    const level = compileLevel(texts[map], { file: `levels/${map}.toml`, difficulty: path });
    files[`preview-${id}.png`] = encodePng(limitColours(paint(level).map((colour) => colour & COLOUR_MASK)), 1);
  }
  return files;
}

export default { build } satisfies AssetSource;
