// Draws the plan with the game's own scenery and views, over a world that is made anew after each change.
import { createView, type View } from '@lostgame/engine';
import type { Camera, Renderer, Stage } from '@lostgame/engine/render';
import type { Plan } from '../../../editor/plan';
import { themeNumber } from '../../../rules/level/level';
import type { ViewServices } from '../../../view/context/view-context';
import { enemiesView } from '../../../view/enemies/enemies';
import { heroView } from '../../../view/hero/hero';
import { pipView } from '../../../view/hero/pip';
import { presentWith } from '../../../view/present';
import { dressingOf } from '../../../view/scenery/dressing-of';
import { bankCountsView } from '../../../view/things/bank-counts';
import { THING_VIEWS } from '../../../view/things/list';
import type { EditorArt } from '../context/art';
import type { Dressed, Editor } from '../context/editor';
import { overlayView } from './overlay';

/** A level that takes longer than this to dress is dressed when a drag ends. Meanwhile new cells are plain colours. */
const LIVE_DRESSING_MS = 70;
const CELLS_PER_MS = 100;

const VIEWS = [enemiesView, ...new Set(Object.values(THING_VIEWS)), pipView, bankCountsView];
const OF_HERO = [heroView, pipView];
const NO_WORDS = { levelName: (): string => '', perfectOpens: (): undefined => undefined };

interface Shown {
  readonly plan: Plan;
  readonly art: EditorArt;
  readonly dressed: Dressed;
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

  function dress(): Dressed {
    const { plan, isDragging } = bench;
    const { dressed, art } = editor;
    const canWait = dressed && isDragging && (dressed.ms > LIVE_DRESSING_MS || dressed.plan.rows === plan.rows);
    if (dressed?.dressing.theme === themeNumber(art.theme) && (canWait || dressed.plan === plan)) return dressed;
    const { level } = bench.survey(true);
    const start = performance.now();
    // False walls are left open, to show what they hide.
    const dressing = { ...dressingOf({ ...level, theme: art.theme }), secrets: [] };
    // The first time is slow for any level, until the browser has compiled the code, so the size is the better guess.
    const ms = dressed ? performance.now() - start : (level.map.width * level.map.height) / CELLS_PER_MS;
    editor.dressed = { dressing, plan, ms };
    return editor.dressed;
  }

  function build(): Shown {
    const { art } = editor;
    const { world, hasHero } = bench.survey(true);
    const dressed = dress();
    const view = createView(world);
    const setting = { ...art, services, renderer, dressing: dressed.dressing, words: NO_WORDS };
    const stage = presentWith(view, setting, (context) => {
      for (const show of VIEWS) if (hasHero || !OF_HERO.includes(show)) show(context);
      overlayView(context, editor, dressed.plan.rows);
      return () => undefined;
    });
    stage.world = world;
    view.elapsed = stage.elapsed = shown?.view.elapsed ?? 0;
    return { plan: bench.plan, art, dressed, view, stage };
  }

  function isStale({ plan, art, dressed }: Shown): boolean {
    if (art !== editor.art) return true;
    if (!bench.isDragging) return dressed.plan !== bench.plan || plan !== bench.plan;
    return dressed.ms > LIVE_DRESSING_MS ? plan.things !== bench.plan.things : plan !== bench.plan;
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
      // After the new stage has drawn, or the renderer would drop the textures that both use.
      if (before !== shown) free(before);
    },
    dispose: () => free(shown),
  };
}
