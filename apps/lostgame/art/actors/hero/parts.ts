import { Raster, ramp } from '@lostgame/pipeline/art';
import { GOLD, INK, keyed, LEATHER, RED, STEEL, WHITE } from '../kit/colours';

export const SKIN = ramp('b8685a eba27c ffd6ac');
export const HAIR = ramp('54222e 8f3f30 c8683c');
export const DENIM = ramp('232c6e 3450ac 5283e0');
export const SHIRT = ramp('a08c9c dccfc4 fff6e4');

export const HERO_PALETTE = {
  ...keyed('doyYL', GOLD),
  ...keyed('jKk', SKIN),
  ...keyed('ihH', HAIR),
  ...keyed('abB', DENIM),
  ...keyed('ecC', SHIRT),
  ...keyed('qrRpP', RED),
  ...keyed('nlmM', LEATHER),
  ...keyed('zsST', STEEL),
  E: INK,
  W: WHITE,
  f: 0xff9488,
};

/** Reads a grid in the hero's colours. */
export function heroPart(grid: string): Raster {
  return Raster.fromGrid(grid, HERO_PALETTE);
}

export const HELMET = `
  ....yyYYy.....
  ..oyYLLYYyy...
  .oyyYLYyyysTL.
  .oyyyyyyyozLWW
  .ooyyyyyyosTL.
  dooooyyYYYYYYy`;

/** Seen only when the helmet lifts. */
export const CROWN = `
  ....hHHHHh....
  ..hHHHHHHHHh..
  .ihHHHHHHHHH..`;

export const FACES = {
  calm: `
    .ihHHHhHHHhH..
    .hHHhEEkkHEE..
    .hHhkWEkkkEW..
    .ihKkWbkkkbW..
    ..hKffkkkkkk..
    ....KKkkjkk...`,
  blink: `
    .ihHHHhHHHhH..
    .hHHhkkkkHkk..
    .hHhkkkkkkkk..
    .ihKkEEkkEEk..
    ..hKffkkkkkk..
    ....KKkkjkk...`,
  fierce: `
    .ihHHHhHHHhH..
    .hHHhEkkkHkE..
    .hHhkkEEkkEk..
    .ihKkWEkkkEk..
    ..hKKkkkkkkk..
    ....KKkjjjk...`,
  shout: `
    .ihHHHhHHHhH..
    .hHHhEkkkHkE..
    .hHhkkEEkkEk..
    .ihKkWEkkkEk..
    ..hKKkkqqqkk..
    ....KKkqRqk...`,
  wide: `
    .ihHHHhHHHhH..
    .hHHhWWkkkWW..
    .hHhkWEkkkEW..
    .ihKkWEkkkEW..
    ..hKKkkkqkkk..
    ....KKkkqkk...`,
  pained: `
    .ihHHHhHHHhH..
    .hHHhEkkkkkE..
    .hHhkkEEkEEk..
    .ihKkEkkkkkE..
    ..hKKkkqqqkk..
    ....KKkqWqk...`,
  happy: `
    .ihHHHhHHHhH..
    .hHHhkkkkHkk..
    .hHhkkEkkkEk..
    .ihKkEkEkEkE..
    ..hKffkkkkkk..
    ....KKkqRqk...`,
  dazed: `
    .ihHHHhHHHhH..
    .hHHhWWWkHkk..
    .hHhkWEWkWWk..
    .ihKkWWWkWEk..
    ..hKKkkkkkkk..
    ....KKkjkjk...`,
};

export const TORSO = `
  .cCCCCC.
  ccBCCBCc
  .bBBBBB.
  .bBYBYB.
  .bBBBBb.
  .llmYml.
  .bbBBBb.`;

export const COLLAR = `
  rRRpppRR
  .rrRRRr.`;

export const BOOTS = {
  flat: `
    .MMM..
    .lmmM.
    .lmmmm`,
  pointed: `
    .MMM..
    .lmm..
    .lmmM.
    ..lmm.`,
  trailing: `
    .lmM..
    .mmM..
    .mm...
    .Mm...`,
};
