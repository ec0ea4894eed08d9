// Writes the top-down game's files. Run `pnpm art:top-down` after changing anything in this folder.
import { write, writeSheet } from '../public-folder';
import { INK } from './colours';
import { owl, THINGS } from './creatures';
import { PIVOT, WREN } from './heroine';
import { ROOMS } from './rooms';
import { SOUNDS } from './sound';
import { propSet, roomFile, tileset } from './tiled-files';

writeSheet('top-down/art/hero', WREN, PIVOT);
writeSheet('top-down/art/things', THINGS, PIVOT);
write('top-down/art/keeper.png', owl().crop(-1, -1, 16, 15).outline(INK));
for (const [name, { xml, image }] of Object.entries({ tiles: tileset(), props: propSet() })) {
  write(`top-down/maps/${name}.tsx`, xml);
  write(`top-down/maps/${name}.png`, image);
}
for (const [name, room] of Object.entries(ROOMS)) write(`top-down/maps/${name}.tmx`, roomFile(room));
// Sound takes far longer than the rest, so the argument `silent` leaves it as it is.
for (const [name, source] of process.argv.includes('silent') ? [] : Object.entries(SOUNDS)) {
  for (const [file, contents] of Object.entries(await source.build(name, '')))
    write(`top-down/sound/${file}`, contents);
}
