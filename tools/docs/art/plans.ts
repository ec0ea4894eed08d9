// The layouts of the gallery's maps, as rows of characters.
import { valueNoise } from '@lostgame/pipeline/art';

const rowsOf = (text: string): string[] => text.trim().split('\n');

function generate(width: number, height: number, cell: (x: number, y: number) => string): string[] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)).join(''));
}

/** Sea, shore, grass and forest, from the lowest ground to the highest. */
function island(width: number, height: number, grain: number, seed: number): string[] {
  return generate(width, height, (x, y) => {
    const inland = Math.min(1, Math.min(x, y, width - 1 - x, height - 1 - y) / grain + 0.3);
    const level = (0.2 + 0.8 * valueNoise(x / grain, y / grain, { seed })) * inland;
    return level < 0.33 ? '~' : level < 0.42 ? ':' : level < 0.74 ? '.' : '*';
  });
}

export const MEADOW = generate(20, 12, (x, y) => (y > 9 ? '#' : y === 9 ? '.bB..,..."..,..."..,'[x] : '.'));

/** `/` and `L` are slopes, `=` is thin, and the other marks are plants. */
export const HILLS = rowsOf(`
....................
....................
....................
....................
....................
....................
......bB............
...../##L...........
..../####L..........
.,"/######L.",..."..
####################
####################`);

export const CAVE = rowsOf(`
#..................#
#..................#
#..................#
#.......bB.........#
#......====....,"..#
#..............#####
#.,"...........#####
####...............#
####.......,.......#
####..."..###...,..#
####################
####################`);

export const YARD = generate(20, 12, (x, y) =>
  x % 19 === 0 || y === 0 || y > 9 ? '#' : (x * 7 + y * 5) % 17 ? '.' : ',',
);

export const GARDEN = rowsOf(`
####################
#....,..#......,...#
#.......#..........#
#..,....#...~~~~...#
#...#.......~~~~.,.#
#...#...,....~~....#
#...#####..........#
#.......#...###..###
#.,...........#....#
#.........,...#..,.#
####################
####################`);

export const PARK = island(60, 36, 5, 4);
export const HEX_ISLAND = island(11, 10, 1.6, 3);
export const ISO_ISLAND = island(10, 10, 1.6, 5);
