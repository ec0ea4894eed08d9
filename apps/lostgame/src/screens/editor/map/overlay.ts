// What the editor draws over the level: the grid, links between things, problems, the selection, shots and the route.
import { type Area, type Cell, isOpen, type Rows, wholeArea } from '../../../editor/cells';
import { Fan } from '../../../editor/fan';
import type { PlanThing } from '../../../editor/plan';
import { previewShots, type ShotPreview } from '../../../editor/shots';
import {
  areaOf,
  centreOf,
  channelOf,
  definitionOf,
  distance,
  farEndOf,
  handlesOf,
  valuesOf,
} from '../../../editor/things';
import { counts } from '../../../rules/things/destination';
import { LONGEST_STEP } from '../../../rules/things/thing';
import { TILE } from '../../../rules/tuning';
import { wholeRoom } from '../../../view/camera/room';
import type { ViewContext } from '../../../view/context/view-context';
import { INK } from '../../../view/effects/palette';
import { iconOf } from '../context/art';
import { currentCheck, type Editor } from '../context/editor';
import { Pen } from './pen';

const CHANNEL_COLOURS = [0xffe682, 0x8fa8ff, 0xa3d95e, 0xff8f8f, 0xc9b8ff, 0xfffbe8];
/** Screen pixels at the top that the HUD takes in play. */
const HUD_HEIGHT = 56;
/** Below this zoom the grid would hide the level. */
const GRID_ZOOM = 0.6;
/** Cells: wider than any view. */
const FAR = 400;

function cellArea([left, top]: Cell): Area {
  return { left, top, width: 1, height: 1 };
}

/** `dressed` is the terrain that the scenery shows, which may be a few strokes behind. */
function drawTerrainMarks(pen: Pen, rows: Rows, dressed: Rows): void {
  const { camera } = pen;
  const whole = wholeArea(rows);
  const [left, top] = [camera.left, camera.top].map((edge) => Math.max(0, Math.floor(edge / TILE)));
  const right = Math.min(whole.width, Math.ceil((camera.left + camera.width) / TILE));
  const bottom = Math.min(whole.height, Math.ceil((camera.top + camera.height) / TILE));
  for (let row = top; row < bottom; row++) {
    if (rows[row] === dressed[row] && !rows[row].includes('%')) continue;
    for (let column = left; column < right; column++) {
      const character = rows[row][column];
      if (character === '%') pen.fill(cellArea([column, row]), INK.pip, (column + row) % 2 ? 0.2 : 0.32);
      else if (character !== dressed[row]?.[column])
        pen.fill(cellArea([column, row]), isOpen(character) ? 0x2e2158 : 0x955846, 0.9);
    }
  }
  const [from, to] = [pen.toScreen([left, top]), pen.toScreen([right, bottom])];
  if (camera.zoom >= GRID_ZOOM) {
    for (let column = left + 1; column < right; column++)
      pen.layer.rect(pen.toScreen([column, 0]).x, from.y, 1, to.y - from.y, INK.paper, 0.06);
    for (let row = top + 1; row < bottom; row++)
      pen.layer.rect(from.x, pen.toScreen([0, row]).y, to.x - from.x, 1, INK.paper, 0.06);
  }
  for (const edge of [-FAR, whole.width])
    pen.fill({ left: edge, top: -FAR, width: FAR, height: whole.height + 2 * FAR }, INK.night, 0.85);
  for (const edge of [-FAR, whole.height]) pen.fill({ ...whole, top: edge, height: FAR }, INK.night, 0.85);
  pen.outline(whole, INK.muted, 0.5, 1);
}

function drawHudLine(pen: Pen, { level }: ViewContext): void {
  const room = wholeRoom(level);
  if (!room) return;
  const row = (room.y + (HUD_HEIGHT - pen.camera.screenHeight / 2) / room.zoom) / TILE;
  if (row > 0) pen.dashes([0, row], [level.map.width, row], INK.muted, 0.25);
}

/** Every channel has a number and a colour. Lines join those on the selected thing's, and each thing to its far end. */
function drawLinks(pen: Pen, { bench: { plan, selected } }: Editor): void {
  const chosen = selected && channelOf(selected.thing);
  for (const thing of plan.things) {
    const [far, channel, centre] = [farEndOf(thing), channelOf(thing), centreOf(thing)];
    if (far) pen.dashes(centre, far, INK.paper, thing === selected?.thing ? 0.9 : 0.3);
    if (channel === undefined) continue;
    const colour = CHANNEL_COLOURS[(channel - 1) % CHANNEL_COLOURS.length] ?? INK.paper;
    if (selected && channel === chosen) pen.dashes(centreOf(selected.thing), centre, colour);
    pen.badge([centre[0] - 0.6, centre[1] - 0.7], String(channel), colour);
  }
}

/** Bosses make an entrance in play, so here their icons stand for them. So do those of things that cannot be spawned. */
function drawStandIns(pen: Pen, { bench, art }: Editor): void {
  for (const { kind, at } of bench.plan.things) if (definitionOf(kind)?.yields) pen.icon(iconOf(art, kind), at, 1);
  for (const problem of bench.survey(false).problems) {
    if (!('thing' in problem)) continue;
    const { thing } = problem;
    pen.icon(iconOf(art, thing.kind), thing.at, 0.85, INK.hurt);
    const far = farEndOf(thing);
    if (far) pen.icon(iconOf(art, thing.kind), [far[0] - 0.5, far[1] - 0.5], 0.85, INK.hurt);
    pen.outline(areaOf(thing), INK.danger, 1, 4 + Math.round(3 * pen.pulse));
    pen.badge([thing.at[0] + 0.5, thing.at[1] - 1], '!', INK.hurt);
  }
}

/** How far an enemy patrols. */
function drawRange(pen: Pen, thing: PlanThing): void {
  const { range } = valuesOf(thing);
  const [x, y] = centreOf(thing);
  if (typeof range === 'number') pen.dashes([x - range, y + 0.4], [x + range, y + 0.4], INK.hurt);
}

function drawSelection(pen: Pen, { bench: { plan, selection, selected } }: Editor): void {
  if (selection?.area) {
    pen.fill(selection.area, INK.gold, 0.12);
    pen.outline(selection.area, INK.gold);
  }
  for (const index of selection?.things ?? []) pen.outline(areaOf(plan.things[index]), INK.gold, selected ? 1 : 0.5, 2);
  if (!selected) return;
  drawRange(pen, selected.thing);
  for (const { at } of handlesOf(selected.thing)) pen.handle(at);
}

function drawCursor(pen: Pen, { bench, art }: Editor): void {
  const { cursor, tool, thing, isDragging, plan } = bench;
  const isTaken = plan.things.some(({ at }) => Math.round(at[0]) === cursor[0] && Math.round(at[1]) === cursor[1]);
  if (tool === 'brush' && thing && !isDragging && !isTaken) pen.icon(iconOf(art, thing), cursor, 0.5);
  pen.outline(cellArea(cursor), tool === 'erase' ? INK.hurt : INK.paper, 0.8);
}

function drawShots(pen: Pen, { world }: ViewContext, shots: readonly ShotPreview[]): void {
  const colourOf = ({ into }: ShotPreview): number => (!into ? INK.paper : counts(world, into) ? INK[into] : INK.hurt);
  for (const shot of shots.toReversed()) pen.path(shot.from, shot.points, colourOf(shot), 11);
  const endOf = ({ points }: ShotPreview): Cell => [points[points.length - 2] / TILE, points[points.length - 1] / TILE];
  for (const shot of shots) {
    // Shots that end together share a badge.
    const together = shots.filter((other) => distance(endOf(shot), endOf(other)) < 1);
    if (together[0] === shot) pen.badge(endOf(shot), together.map(({ power }) => power).join(' '), colourOf(shot));
  }
}

/** A ring for each power, lit where a shot would count. */
function drawFan(pen: Pen, { ball, shots }: Fan): void {
  const centre = centreOf(ball);
  const radiusOf = (power: number): number => 16 + 5 * power;
  for (const power of [1, 2, 3]) pen.ring(centre, radiusOf(power));
  for (const { angle, power, into } of shots) pen.mark(centre, radiusOf(power), angle, INK[into]);
}

function drawRoute(pen: Pen, editor: Editor): void {
  const check = currentCheck(editor);
  if (check?.state !== 'done' || !check.result.won) return;
  const { shots } = check.result;
  for (const { ball, points } of shots.flatMap(({ paths }) => paths)) {
    const pairs = points.flatMap(({ x, y }) => [x, y]);
    if (pairs.length > 0) pen.path(points[0], pairs, INK[ball], 9, 2 * LONGEST_STEP);
  }
  for (const [index, { x, y }] of shots.entries()) pen.badge([x / TILE, y / TILE - 1.2], String(index + 1), INK.healed);
}

export function overlayView(context: ViewContext, editor: Editor, dressed: Rows): void {
  const { bench } = editor;
  const pen = new Pen(context);
  let traced: { aim: typeof bench.aim; shots: readonly ShotPreview[] } = { aim: undefined, shots: [] };
  let fan: Fan | undefined;
  context.view.system('draw', function drawOverlay(): void {
    const { aim, plan } = bench;
    if (traced.aim !== aim)
      traced = { aim, shots: aim ? previewShots(context.world, plan.things[aim.thing], aim.direction) : [] };
    const ball = aim && plan.things[aim.thing];
    if (fan?.ball !== ball) fan = ball && new Fan(context.world, ball);
    fan?.step();
    drawTerrainMarks(pen, plan.rows, dressed);
    drawHudLine(pen, context);
    drawLinks(pen, editor);
    drawStandIns(pen, editor);
    if (editor.panel === 'check' && !bench.isDragging) drawRoute(pen, editor);
    else if (fan) {
      drawFan(pen, fan);
      drawShots(pen, context, traced.shots);
    }
    drawSelection(pen, editor);
    drawCursor(pen, editor);
  });
}
