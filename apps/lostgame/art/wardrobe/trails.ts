// What Pip leaves behind him. Each animation plays once over the life of a piece.
import { Raster } from '@lostgame/pipeline/art';
import { DUST, FROST, INK, keyed, LIME, WHITE } from '../actors/kit/colours';

const PALETTE = { ...keyed('abcd', LIME), ...keyed('efgh', FROST), ...keyed('ijkl', DUST), p: 0xc0acfc, W: WHITE };

/** Rows are parted by spaces. */
function frames(isOutlined: boolean, ...grids: string[]): Raster[] {
  return grids.map((grid) => {
    const part = Raster.fromGrid(grid.replaceAll(' ', '\n'), PALETTE);
    const frame = new Raster(11, 11).blit(part, (11 - part.width) >> 1, (11 - part.height) >> 1);
    return isOutlined ? frame.outline([INK, 150]) : frame;
  });
}

const LEAVES = ['...ccd .ccdcc ccdccb cdccb. abbb..', '.cccc.. cddddcb .bbbb..', 'dcc... ccdcc. bccdcc .bccdc ..bbba'];
const BUBBLE = '..ggg.. .h...g. hW....g h.....g g.....f .g...f. ..fff..';
const FLAKE = '...W... .h.W.h. ..WgW.. WWgWgWW ..WgW.. .h.W.h. ...W...';
const TURNED_FLAKE = 'h..g..h .W...W. ..WhW.. g.hWh.g ..WhW.. .W...W. h..g..h';
const QUAVER = '..WW. ..WpW ..W.p ..W.. WWW.. Wpp..';
const QUAVERS = '..WWWWW ..WpppW ..W...W ..W...W WWW.WWW Wpp.Wpp';
const WINGS = ['ll.j.ll lkljlkl .llill. .kkikk. .k...k.', '..l.l.. ..ljl.. ..lil.. ..kik..'];

export function trails(): Record<'leaves' | 'bubbles' | 'snow' | 'notes' | 'moths', Raster[]> {
  return {
    leaves: frames(true, ...LEAVES, LEAVES[1], LEAVES[0], '.cc cb.', 'b'),
    bubbles: frames(
      false,
      '.h. h.g .g.',
      '.hgg. hW..g h...g g...f .gff.',
      BUBBLE,
      BUBBLE,
      BUBBLE,
      'h..h..h ....... ....... h.....h ....... ....... h..h..h',
    ),
    snow: frames(false, FLAKE, TURNED_FLAKE, FLAKE, TURNED_FLAKE, '..h.. ..W.. hWWWh ..W.. ..h..', '.g. gWg .g.', 'g'),
    notes: frames(true, QUAVER, QUAVER, QUAVERS, QUAVERS, QUAVER, '.p .p pp', 'p'),
    moths: frames(true, ...WINGS, ...WINGS, ...WINGS, 'k.k .j.', 'j'),
  };
}
