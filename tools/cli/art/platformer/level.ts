// The starter level, laid out as text and written as a Tiled map.
import { hash } from '@lostgame/pipeline/art';
import { TILES } from './scenery';

const PLAN = `
................................................................................
................................................................................
................................................................................
................................................................................
...........................................o.o.o................................
..........................................=======...............................
.......................o.o......................................................
................................o.....===.................o.o.............F.....
..............o.o....../####...o.o...................o...=====........./########
............/#####\\.../#####........................................../#########
..@...o.o../#######\\./######.......######.......o........o.o...o...../##########
############################...==..######...#######..#######..##################
############################.......######^^^#######^^#######..##################
############################.......#########################..##################
############################.......#########################..##################`;

const ROWS = PLAN.trim().split('\n');
const [WIDTH, HEIGHT] = [ROWS[0].length, ROWS.length];
const MARKERS: Record<string, Name | undefined> = { '@': 'hero', o: 'coin', F: 'flag' };
const SINGLES: Record<string, Name | undefined> = { '/': 'slopeUp', '\\': 'slopeDown', '=': 'plank', '^': 'spikes' };

type Name = keyof typeof TILES;

/** A tile's global id. */
export function gidOf(name: Name | undefined): number {
  return name ? Object.keys(TILES).indexOf(name) + 1 : 0;
}

function at(x: number, y: number): string {
  return ROWS[y]?.[x] ?? (y < 0 ? '.' : '#');
}

function groundAt(x: number, y: number): Name | undefined {
  if (at(x, y) !== '#') return SINGLES[at(x, y)];
  const above = at(x, y - 1);
  if (above === '/' || above === '\\') return above === '/' ? 'underUp' : 'underDown';
  const side = !'#/'.includes(at(x - 1, y)) ? 'Left' : !'#\\'.includes(at(x + 1, y)) ? 'Right' : '';
  if (above !== '#') return `turf${side}`;
  return side ? `earth${side}` : (['earth', 'earth2', 'earth3'] as const)[Math.floor(hash(x, y) * 3)];
}

function plantAt(x: number, y: number): Name | undefined {
  const bare = (column: number): boolean => '.o@'.includes(at(column, y)) && groundAt(column, y + 1) === 'turf';
  if (!bare(x) || y + 1 >= HEIGHT) return undefined;
  if (x % 10 === 4 && bare(x + 1)) return 'bushLeft';
  if (x % 10 === 5 && bare(x - 1)) return 'bushRight';
  return (['tuft', 'flower', undefined] as const)[Math.floor(hash(x, y, 3) * 3)];
}

function tileLayer(id: number, name: string, pick: (x: number, y: number) => Name | undefined): string {
  const rows = ROWS.map((row, y) => [...row].map((_, x) => gidOf(pick(x, y))).join(','));
  return ` <layer id="${id}" name="${name}" width="${WIDTH}" height="${HEIGHT}">
  <data encoding="csv">\n${rows.join(',\n')}\n</data>
 </layer>`;
}

function imageLayer(id: number, name: string, parallax: number, y: number, height: number): string {
  return ` <imagelayer id="${id}" name="${name}" offsety="${y}" parallaxx="${parallax}" repeatx="1">
  <image source="${name}.png" width="512" height="${height}"/>
 </imagelayer>`;
}

/** The text of level.tmx. */
export function levelFile(): string {
  const objects = ROWS.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      MARKERS[letter] ? `gid="${gidOf(MARKERS[letter])}" x="${x * 16}" y="${(y + 1) * 16}"` : [],
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="${WIDTH}" height="${HEIGHT}" tilewidth="16" tileheight="16" infinite="0" backgroundcolor="#4a5fb0" nextlayerid="7" nextobjectid="${objects.length + 1}">
 <tileset firstgid="1" source="tiles.tsx"/>
${imageLayer(1, 'sky', 0.05, 0, 288)}
${imageLayer(2, 'peaks', 0.2, 92, 200)}
${imageLayer(3, 'woods', 0.45, 128, 200)}
${tileLayer(4, 'plants', plantAt)}
${tileLayer(5, 'ground', groundAt)}
 <objectgroup id="6" name="things">
${objects.map((fields, index) => `  <object id="${index + 1}" ${fields} width="16" height="16"/>`).join('\n')}
 </objectgroup>
</map>
`;
}
