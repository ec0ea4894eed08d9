// A level as a small diagram, for lists. It needs neither the renderer nor the art, and the level need not be playable.
import { element } from '@lostgame/ui';
import type { Theme } from '../../rules/level/level';
import { difficultiesOf, type LevelFile } from '../../rules/level/schema';

/** Canvas pixels for each cell. */
const CELL = 3;

const GROUND: Readonly<Record<Theme, { readonly air: string; readonly rock: string }>> = {
  lantern: { air: '#1c1533', rock: '#6b5478' },
  frozen: { air: '#141f3d', rock: '#62759f' },
  ember: { air: '#24101c', rock: '#75474a' },
};
const CELL_COLOURS: Readonly<Record<string, string>> = {
  I: '#b4d4f0',
  '=': '#c58552',
  '^': '#f04c50',
  '~': '#e040c0',
  S: '#fff3d6',
};
const THING_COLOURS: Readonly<Record<string, string>> = {
  formation: '#40e8f0',
  iron: '#40e8f0',
  star: '#ff9a30',
  start: '#fff3d6',
};
const OTHER_THING = '#b9b0d9';

/** The picture is decoration, and keeps its shape inside whatever box a style gives it. */
export function levelPlan(file: LevelFile): HTMLCanvasElement {
  const rows = file.terrain.replace(/\n$/, '').split('\n');
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1) * CELL;
  const size = { width: String(width), height: String(rows.length * CELL) };
  const canvas = element('canvas', { ...size, class: 'level-plan', style: 'object-fit: contain' });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const { air, rock } = GROUND[file.theme];
  const fill = (colour: string, column: number, row: number, margin = 0): void => {
    context.fillStyle = colour;
    context.fillRect(column * CELL - margin, row * CELL - margin, CELL + 2 * margin, CELL + 2 * margin);
  };
  context.fillStyle = air;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      const colour = '#%/\\'.includes(cell) ? rock : CELL_COLOURS[cell];
      if (colour) fill(colour, column, row);
    }
  }
  for (const { kind, at } of [...file.things, ...(file[difficultiesOf(file)[0]]?.things ?? [])]) {
    if (Object.hasOwn(THING_COLOURS, kind)) fill(THING_COLOURS[kind], Math.round(at[0]), Math.round(at[1]), 1);
    else if (kind !== 'hint') fill(OTHER_THING, Math.round(at[0]), Math.round(at[1]));
  }
  return canvas;
}
