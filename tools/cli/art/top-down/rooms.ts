// The two rooms, laid out as text. `#` is rock, `M` a cave's mouth, `~` water, `=` a bridge and `:` a path; letters are
// props, and `Y` is a pine on rock. Rock, water and paths must be two cells thick, and rock that faces south two more
// for its cliff.

/** A map object at a column and a row, which may be fractions. With a size in cells it is a rectangle. */
export type Thing = readonly [kind: string, column: number, row: number, more?: ThingDetails];

/** What an object may have besides its kind and place. */
export interface ThingDetails {
  readonly name?: string;
  readonly size?: readonly [columns: number, rows: number];
  readonly properties?: Readonly<Record<string, string | number>>;
}

/** A room's plan, the tiles that it is made of, and its objects. */
export interface Room {
  readonly plan: string;
  readonly tiles: { readonly ground: string; readonly water: string; readonly top: string };
  readonly things: readonly Thing[];
}

const glade: Room = {
  tiles: { ground: 'grass', water: 'pond', top: 'hill' },
  plan: `
######Y########Y#######Y########Y#######
#Y##Y####Y###Y######Y####Y####Y######Y##
#######################################Y
##################################MM####
##################################MM##Y#
P.P...............................::####
.P................................::#Y#Y
P.......A.................l.......::####
.T..H..........:::::::::::::::::::::####
P..:::.b.......:::::::::::::::::::::####
.Pm:::.........::.....................P.
P..:::l........::.b..r~~~~~~~~r..o...P.P
.T.::::::::::::::...~~~~~~~~~~~~......T.
P..::::::::::::::..~~~~~~~~~~~~~~....P.P
.P.............::..~~~~~~....~~~~..A..P.
P..fffff.......::::======..A.~~~~....T.P
.A.........T...::::======m...~~~~r....P.
P..............b...~~~~~~....~~~~....P.P
.P..o..m..........r~~~~~~~~~~~~~~..b..T.
P.......b............~~~~~~~~~~r.....P.P
.T...P.......A...o.................m..P.
P..T...T..P.....T...b..T....P...T....T.P
.P...P...T..T.P...P..T...T.P..T...P.P.P.
P.T.P..T..P..P..T..P...P..T..P..T..T...P`,
  things: [
    ['entrance', 10.5, 12.6, { name: 'start' }],
    ['entrance', 35, 6.2, { name: 'cave' }],
    ['door', 34, 4, { size: [2, 0.5], properties: { room: 'cave', entrance: 'glade' } }],
    ['keeper', 13, 12.6],
    ['beacon', 11.7, 10.8],
    ['slime', 26.5, 16.8],
    ['slime', 27.5, 20.2],
    ['slime', 35.5, 10.6],
    ['slime', 29.5, 10.2],
    ['heart', 28.2, 16.8],
    ['light', 4.5, 8.2, { properties: { radius: 56 } }],
    ['light', 6.5, 10.6],
    ['light', 26.5, 6.6],
    ['solid', 0, 5, { size: [1.5, 19] }],
    ['solid', 38.5, 10, { size: [1.5, 14] }],
    ['solid', 0, 22, { size: [40, 2] }],
  ],
};

const cave: Room = {
  tiles: { ground: 'floor', water: 'pool', top: 'rock' },
  plan: `
####################################
####################################
####################################
####################################
####c.......~~~~c........c..########
####........~~~~............########
####...i....~~~~............########
##..........~~~~~~.............c..##
##........m.~~~~~~~~~~~~~~........##
##.o.........~~~~~~~~~~~~~~.......##
##..........c..~~~~~~~~~~~~~..i...##
##...................~~~~~~~......##
#######.......i.......~~~~~~......##
#######...............~~~~~~m.....##
#######...............======......##
#######....o..........======......##
##c...................~~~~~~....c.##
##...............c....~~~~~~..o...##
##..m.................~~~~~~......##
######..############################
######..############################`,
  things: [
    ['entrance', 7, 18.4, { name: 'glade' }],
    ['door', 6, 20.5, { size: [2, 0.5], properties: { room: 'glade', entrance: 'cave' } }],
    ['slime', 8.5, 8.5],
    ['slime', 19.5, 13.5],
    ['slime', 31.5, 13.5],
    ['bat', 18.5, 9.5],
    ['bat', 25, 11.5],
    ['king', 21, 5.8],
    ['heart', 5.5, 5.5],
    ['heart', 32.5, 18.2],
    ['light', 7, 20.5, { properties: { radius: 80 } }],
  ],
};

/** Every room, by the name of its file. */
export const ROOMS: Record<string, Room> = { glade, cave };
