// Paints the platformer's files. Run `pnpm art:platformer` after changing anything in this folder.
import { Raster } from '@lostgame/pipeline/art';
import { write, writeSheet } from '../public-folder';
import { HERO, THINGS } from './figures';
import { gidOf, levelFile } from './level';
import { BACKDROPS, TILES } from './scenery';

const COLUMNS = 6;

function writeTileset(): void {
  const tiles = Object.values(TILES);
  const rows = Math.ceil(tiles.length / COLUMNS);
  const image = new Raster(COLUMNS * 16, rows * 16);
  for (const [id, [picture]] of tiles.entries())
    image.blit(picture, (id % COLUMNS) * 16, Math.floor(id / COLUMNS) * 16);
  const flower = gidOf('flower') - 1;
  write('platformer/tiles.png', image);
  write(
    'platformer/tiles.tsx',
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

writeSheet('platformer/hero', HERO);
writeSheet('platformer/things', THINGS);
writeTileset();
write('platformer/level.tmx', levelFile());
for (const [name, picture] of Object.entries(BACKDROPS)) write(`platformer/${name}.png`, picture);
