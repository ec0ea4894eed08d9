// Draws the plan with the game's own scenery and views, over a world that is made anew after each change.
import { createView, type View } from '@lostgame/engine';
import type { Camera, Renderer, Stage } from '@lostgame/engine/render';
import type { Plan } from '../../../editor/plan';
import type { ViewServices } from '../../../view/context/view-context';
import { enemiesView } from '../../../view/enemies/enemies';
import { heroView } from '../../../view/hero/hero';
import { pipView } from '../../../view/hero/pip';
import { presentWith } from '../../../view/present';
import type { Dressing } from '../../../view/scenery/dress-level';
import { dressingOf } from '../../../view/scenery/dressing-of';
import { bankCountsView } from '../../../view/things/bank-counts';
import { THING_VIEWS } from '../../../view/things/list';
import type { EditorArt } from '../art';
import type { Editor } from '../editor';
import { overlayView } from './overlay';

/** A level that takes longer than this to dress is dressed when a drag ends. Meanwhile new cells are plain colours. */
const LIVE_DRESSING_MS = 70;

const VIEWS = [enemiesView, ...new Set(Object.values(THING_VIEWS)), pipView, bankCountsView];
const OF_HERO = [heroView, pipView];
const NO_WORDS = { levelName: (): string => '', perfectOpens: (): undefined => undefined };

interface Shown {
  readonly plan: Plan;
  readonly art: EditorArt;
  readonly dressing: Dressing;
  /** The plan that the dressing was made for. */
  readonly dressed: Plan;
  readonly view: View;
  readonly stage: Stage;
}

export interface MapView {
  draw(seconds: number): void;
  dispose(): void;
}

/** The game's views make sounds as they start, which would then come with every stroke of the brush. */
function silenced(services: ViewServices): ViewServices {
  const nothing = { value: (): void => {} };
  return { ...services, audio: Object.create(services.audio, { play: nothing, stopEffects: nothing }) };
}

/** It shows what `camera` sees. */
export function createMapView(editor: Editor, renderer: Renderer, lent: ViewServices, camera: Camera): MapView {
  const { bench } = editor;
  const services = silenced(lent);
  let shown: Shown | undefined;
  let dressingMs = 0;

  function dress(): Pick<Shown, 'dressing' | 'dressed'> {
    const { plan, isDragging } = bench;
    const isSlow = dressingMs > LIVE_DRESSING_MS;
    const canWait = isDragging && (isSlow || shown?.dressed.rows === plan.rows);
    if (shown?.art === editor.art && (canWait || shown.dressed === plan)) return shown;
    const start = performance.now();
    const dressing = dressingOf({ ...bench.survey(true).level, theme: editor.art.theme });
    // The first time is slow for any level, until the browser has compiled the code.
    dressingMs = shown ? performance.now() - start : (plan.rows.length * plan.rows[0].length) / 100;
    // False walls are left open, to show what they hide.
    return { dressing: { ...dressing, secrets: [] }, dressed: plan };
  }

  function build(): Shown {
    const { art } = editor;
    const { world, hasHero } = bench.survey(true);
    const { dressing, dressed } = dress();
    const view = createView(world);
    const setting = { ...art, services, renderer, dressing, words: NO_WORDS };
    const stage = presentWith(view, setting, (context) => {
      for (const show of VIEWS) if (hasHero || !OF_HERO.includes(show)) show(context);
      overlayView(context, editor, dressed.rows);
      return () => undefined;
    });
    stage.world = world;
    view.elapsed = stage.elapsed = shown?.view.elapsed ?? 0;
    return { plan: bench.plan, art, dressing, dressed, view, stage };
  }

  function isStale({ plan, art, dressed }: Shown): boolean {
    if (art !== editor.art) return true;
    if (!bench.isDragging) return dressed !== bench.plan || plan !== bench.plan;
    return dressingMs > LIVE_DRESSING_MS ? plan.things !== bench.plan.things : plan !== bench.plan;
  }

  function free(old: Shown | undefined): void {
    old?.view.dispose();
    old?.stage.dispose();
  }

  return {
    draw(seconds: number): void {
      const before = shown;
      if (!shown || isStale(shown)) shown = build();
      shown.stage.camera.zoom = camera.zoom;
      shown.stage.camera.moveTo(camera.x, camera.y);
      shown.view.frame(1, seconds);
      // Only now, or the renderer would drop the textures that both stages use.
      if (before !== shown) free(before);
    },
    dispose: () => free(shown),
  };
}
