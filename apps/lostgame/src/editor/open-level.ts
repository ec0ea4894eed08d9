// A draft that is open in the editor. Every finished edit is saved, together with a run that wins exactly that level.

import type { Draft, Drafts } from '../campaign/save/drafts';
import type { LevelDocument } from '../rules/level/level';
import { compileLevel } from '../rules/run/create-run';
import type { RunOutcome } from '../rules/run/outcome';
import { type RunReplay, readRunReplay, writeRunReplay } from '../rules/run/run-replay';
import { difficultyOf, PLAN_FILE, type Plan, readPlan, writePlan } from './plan';
import { playKey, type Survey, survey } from './survey';
import { Workbench } from './workbench';

export interface Win {
  readonly text: string;
  readonly replay: RunReplay;
  /** Unknown for a run that was read from the save. */
  readonly outcome?: Pick<RunOutcome, 'counted' | 'strokes' | 'assisted'>;
}

/** The solver's runs are kept without a track, which is how the author's are told from them. */
export function isOwn({ replay }: Win): boolean {
  return replay.notes.track !== undefined;
}

function isBetter(win: Win, best: Win | undefined): boolean {
  if (!best) return true;
  if (isOwn(win) !== isOwn(best)) return isOwn(win);
  if (!win.outcome || !best.outcome) return true;
  return (win.outcome.counted - best.outcome.counted || best.outcome.strokes - win.outcome.strokes) >= 0;
}

export class OpenLevel {
  readonly bench: Workbench;
  /** By play key, so that undoing an edit brings its win back. */
  private readonly wins = new Map<string, Win>();
  private savedPlan: Plan;
  private keyed: { readonly survey: Survey; readonly key: string } | undefined;
  private isSaving = false;

  /** Throws if the draft's text cannot be edited. */
  constructor(
    private readonly drafts: Drafts,
    public draft: Draft,
  ) {
    this.savedPlan = readPlan(draft.text);
    this.bench = new Workbench(this.savedPlan);
    this.readStoredWin();
  }

  get document(): LevelDocument {
    return { text: this.draft.text, difficulty: difficultyOf(this.savedPlan) };
  }

  /** Changes with each edit that changes how the level plays. */
  get key(): string {
    const latest = this.bench.survey();
    if (this.keyed?.survey !== latest) this.keyed = { survey: latest, key: playKey(latest.level) };
    return this.keyed.key;
  }

  /** The best run that wins the level as it stands: the author's own if she has one. */
  get win(): Win | undefined {
    return this.wins.get(this.key);
  }

  /** `key` is that of the level on which the run was made. */
  recordWin(key: string, by: 'author' | 'solver', run: RunReplay, outcome: Win['outcome']): void {
    const replay = by === 'author' ? run : { ...run, notes: { ...run.notes, track: undefined } };
    const win = { replay, outcome, text: writeRunReplay(replay) };
    if (isBetter(win, this.wins.get(key))) this.wins.set(key, win);
    this.save();
  }

  /** Writes the draft if it has changed. A drag is written when it ends. */
  save(): void {
    const { plan, isDragging } = this.bench;
    if (isDragging || this.isSaving) return;
    const text = plan === this.savedPlan ? this.draft.text : writePlan(plan);
    const run = this.win?.text;
    this.savedPlan = plan;
    if (text === this.draft.text && (run === undefined || run === this.draft.run)) return;
    this.isSaving = true;
    try {
      this.draft = this.drafts.write(this.draft, { text, run });
    } finally {
      this.isSaving = false;
    }
  }

  /** Takes in what another tab has made of the draft, as a step that can be undone. */
  followSave(): void {
    const latest = this.isSaving || this.bench.isDragging ? undefined : this.drafts.get(this.draft.id);
    if (!latest || latest.text === this.draft.text) return;
    let plan: Plan;
    try {
      plan = readPlan(latest.text);
      survey(plan);
    } catch {
      // The next write here keeps both versions.
      return;
    }
    [this.draft, this.savedPlan] = [latest, plan];
    this.readStoredWin();
    this.bench.apply({ plan });
  }

  private readStoredWin(): void {
    const { run } = this.draft;
    try {
      const replay = run === undefined ? undefined : readRunReplay(run, PLAN_FILE);
      if (!run || !replay?.levelDocument) return;
      const { text, difficulty } = replay.levelDocument;
      this.wins.set(playKey(compileLevel(text, { file: PLAN_FILE, difficulty })), { text: run, replay });
    } catch {
      // A damaged run is no win, and the level can be won again.
    }
  }
}
