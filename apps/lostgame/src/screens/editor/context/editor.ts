// What the parts of the editor's screen share.
import type { Point } from '@lostgame/engine/render';
import type { OpenLevel } from '../../../editor/open-level';
import type { Plan } from '../../../editor/plan';
import type { Workbench } from '../../../editor/workbench';
import type { Dressing } from '../../../view/scenery/dress-level';
import type { CheckProgress, CheckResult } from '../../../worker';
import type { Menus } from '../../shell/menus';
import type { EditorArt } from './art';
import type { EditorText } from './text';

export type PanelName = 'palette' | 'selection' | 'level' | 'check';

/** The solver at work, or what came of it. `key` is the play key of the level that it was given. */
export type Check = { readonly key: string } & (
  | { readonly state: 'running'; readonly progress: CheckProgress; cancel(): void }
  | { readonly state: 'done'; readonly result: CheckResult }
  | { readonly state: 'failed' }
);

export interface Dressed {
  readonly dressing: Dressing;
  readonly plan: Plan;
  /** How long it took. */
  readonly ms: number;
}

/** It outlasts the screen, which is made anew after each test of the level. */
export interface Editor {
  readonly menus: Menus;
  readonly text: EditorText;
  readonly level: OpenLevel;
  readonly bench: Workbench;
  /** The art of the level's look. While a new look loads, it is still the old one's. */
  art: EditorArt;
  panel: PanelName;
  /** How far each panel is scrolled, in CSS pixels. */
  readonly scroll: Partial<Record<PanelName, number>>;
  /** The middle of the view, in pixels. */
  camera?: Point & { readonly zoom: number };
  /** The scenery as last made, which is slow on a long level. */
  dressed?: Dressed;
  check?: Check;
  /** What the mouse is on, or what a finger has just taken from the palette. */
  tip?: () => string;
}

/** The check of the level as it stands. */
export function currentCheck({ check, level }: Editor): Check | undefined {
  return check?.key === level.key ? check : undefined;
}
