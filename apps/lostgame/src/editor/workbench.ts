// All that the editor knows while one level is open: the plan and its history, the tool in hand, and the clipboard.

import { type Cell, contains, nearestCell, wholeArea } from './cells';
import { History } from './history';
import { KINDS, TERRAINS, type TerrainCharacter } from './palette';
import type { Plan, PlanThing } from './plan';
import {
  boundsOf,
  type Clip,
  copySelection,
  deleteSelection,
  type Edit,
  paste,
  type Selection,
  selectArea,
} from './selection';
import { type Survey, survey } from './survey';
import { centreOf, thingAt } from './things';

export const TOOLS = ['brush', 'rectangle', 'fill', 'erase', 'select', 'pan'] as const;
export type Tool = (typeof TOOLS)[number];

export class Workbench {
  tool: Tool = 'brush';
  /** The character that is painted. */
  terrain: TerrainCharacter = '#';
  /** The kind that the brush places, in place of painting. */
  thing: string | undefined;
  /** The cell that keys act on. It follows the pointer. */
  cursor: Cell;
  /** The ball whose shots are shown, as an index into the things, and their direction in steps of aim. */
  aim: { readonly thing: number; readonly direction: number } | undefined;
  clip: Clip | undefined;
  /** True from a press on the map until it is let go. */
  isDragging = false;
  /** Hears every change, once it has been made. */
  onChange: () => void = () => {};
  private readonly history: History;
  private surveyed: { readonly plan: Plan; readonly survey: Survey };

  /** Throws if the plan's terrain cannot be read. */
  constructor(plan: Plan) {
    this.history = new History({ plan });
    this.surveyed = { plan, survey: survey(plan) };
    this.cursor = nearestCell(plan.rows, plan.things.find(({ kind }) => kind === 'start')?.at ?? [0, 0]);
  }

  get edit(): Edit {
    return this.history.current;
  }

  get plan(): Plan {
    return this.edit.plan;
  }

  get selection(): Selection | undefined {
    return this.edit.selection;
  }

  /** The thing that is selected by itself. */
  get selected(): { readonly index: number; readonly thing: PlanThing } | undefined {
    const { selection } = this;
    if (selection?.things.length !== 1 || selection.area) return undefined;
    return { index: selection.things[0], thing: this.plan.things[selection.things[0]] };
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** A survey is slow on a large level, so during a drag it is made afresh only if `isDue`. */
  survey(isDue = !this.isDragging): Survey {
    const { plan } = this;
    if (isDue && this.surveyed.plan !== plan) this.surveyed = { plan, survey: survey(plan) };
    return this.surveyed.survey;
  }

  /** Shows an edit that is not finished. */
  show(edit: Edit): void {
    this.update(() => {
      this.history.current = edit;
    });
  }

  /** Makes an edit one step of the history. See `History.commit` for `group`. */
  apply(edit: Edit, group?: unknown): void {
    this.update(() => {
      this.history.current = edit;
      this.history.commit(group);
    });
  }

  revert(): void {
    this.update(() => this.history.revert());
  }

  undo(): void {
    this.update(() => this.history.undo());
  }

  redo(): void {
    this.update(() => this.history.redo());
  }

  /** Only the brush places things, so the other tools go back to the last terrain. */
  takeTool(tool: Tool): void {
    this.tool = tool;
    if (tool === 'rectangle' || tool === 'fill') this.thing = undefined;
    this.onChange();
  }

  takeTerrain(character: TerrainCharacter): void {
    this.deselect();
    this.terrain = character;
    this.thing = undefined;
    this.takeTool(this.tool === 'rectangle' || this.tool === 'fill' ? this.tool : 'brush');
  }

  takeThing(kind: string): void {
    this.deselect();
    this.thing = kind;
    this.takeTool('brush');
  }

  /** Takes the item that many places on in the palette. */
  takeNext(by: number): void {
    const count = TERRAINS.length + KINDS.length;
    const held = this.thing ? TERRAINS.length + KINDS.indexOf(this.thing) : TERRAINS.indexOf(this.terrain);
    const index = (held + by + count) % count;
    if (index < TERRAINS.length) this.takeTerrain(TERRAINS[index]);
    else this.takeThing(KINDS[index - TERRAINS.length]);
  }

  /** Takes the kind of thing that is under the cursor, or else the terrain. */
  takeAtCursor(): void {
    const { plan, cursor } = this;
    const kind = plan.things[thingAt(plan, centreOf({ at: cursor }), 0.5) ?? -1]?.kind;
    if (KINDS.includes(kind)) this.takeThing(kind);
    else this.takeTerrain(plan.rows[cursor[1]][cursor[0]] as TerrainCharacter);
  }

  selectAll(): void {
    this.tool = 'select';
    this.apply(selectArea(this.plan, wholeArea(this.plan.rows)));
  }

  copy(): void {
    if (this.selection) this.clip = copySelection(this.plan, this.selection);
    this.onChange();
  }

  /** Pastes at the cursor, or beside the selection while the cursor is still on that. */
  paste(): void {
    const { plan, clip, selection, cursor } = this;
    if (!clip) return;
    const taken = selection && boundsOf(plan, selection);
    this.tool = 'select';
    this.apply(paste(plan, clip, taken && contains(taken, cursor) ? [taken.left + taken.width, taken.top] : cursor));
  }

  delete(): void {
    this.apply(deleteSelection(this.edit));
  }

  /** For a new item in hand, whose first stroke the last thing's handles would otherwise catch. */
  private deselect(): void {
    if (this.selection) this.apply({ plan: this.plan });
  }

  private update(change: () => void): void {
    const before = this.plan.things;
    change();
    const { things, rows } = this.plan;
    // Taking things away moves those after them to other indices.
    if (this.aim && things.length !== before.length) {
      const thing = things.indexOf(before[this.aim.thing]);
      this.aim = thing < 0 ? undefined : { ...this.aim, thing };
    }
    this.cursor = nearestCell(rows, this.cursor);
    this.onChange();
  }
}
