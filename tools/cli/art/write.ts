// Paints the files of template/public. Run it with `pnpm art` after changing anything in this folder.
import { writeFileSync } from 'node:fs';
import { encodePng, Raster } from '@lostgame/pipeline/art';
import { type Clips, HERO, THINGS } from './figures';
import { gidOf, levelFile } from './level';
import { BACKDROPS, TILES } from './scenery';

const COLUMNS = 6;

function write(name: string, contents: string | Raster): void {
  const file = new URL(`../template/public/${name}`, import.meta.url);
  writeFileSync(file, typeof contents === 'string' ? contents : encodePng(contents));
}

/** One row of frames, described as Aseprite would. */
function writeSheet(name: string, clips: Clips): void {
  const pictures = Object.values(clips).flatMap(({ frames }) => frames);
  const size = {
    w: pictures.reduce((sum, { width }) => sum + width, 0),
    h: Math.max(...pictures.map(({ height }) => height)),
  };
  const image = new Raster(size.w, size.h);
  const frames: object[] = [];
  let x = 0;
  const frameTags = Object.entries(clips).map(([tag, { frames: clip, durations }]) => {
    const from = frames.length;
    for (const [index, picture] of clip.entries()) {
      image.blit(picture, x, 0);
      frames.push({
        frame: { x, y: 0, w: picture.width, h: picture.height },
        duration: durations[index % durations.length],
      });
      x += picture.width;
    }
    return { name: tag, from, to: frames.length - 1, direction: 'forward' };
  });
  write(`${name}.png`, image);
  write(`${name}.json`, `${JSON.stringify({ frames, meta: { image: `${name}.png`, size, frameTags } }, null, 2)}\n`);
}

function writeTileset(): void {
  const tiles = Object.values(TILES);
  const rows = Math.ceil(tiles.length / COLUMNS);
  const image = new Raster(COLUMNS * 16, rows * 16);
  for (const [id, [picture]] of tiles.entries())
    image.blit(picture, (id % COLUMNS) * 16, Math.floor(id / COLUMNS) * 16);
  const flower = gidOf('flower') - 1;
  write('tiles.png', image);
  write(
    'tiles.tsx',
    `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="${COLUMNS * rows}" columns="${COLUMNS}">
 <image source="tiles.png" width="${image.width}" height="${image.height}"/>
${tiles.flatMap(([, kind], id) => (kind ? ` <tile id="${id}" type="${kind}"/>` : [])).join('\n')}
 <tile id="${flower}">
  <animation>
   <frame tileid="${flower}" duration="700"/>
   <frame tileid="${flower + 1}" duration="500"/>
  </animation>
 </tile>
</tileset>
`,
  );
}

writeSheet('hero', HERO);
writeSheet('things', THINGS);
writeTileset();
write('level.tmx', levelFile());
for (const [name, picture] of Object.entries(BACKDROPS)) write(`${name}.png`, picture);
