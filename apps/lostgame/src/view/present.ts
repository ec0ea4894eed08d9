// Puts a run on a stage: the layers, the scenery, and every view.
import type { View } from '@lostgame/engine';
import type { Renderer, Stage } from '@lostgame/engine/render';
import type { Track } from '../rules/run/track';
import { heroOf } from '../rules/state/hero';
import { CurrentLevel } from '../rules/state/run';
import type { BossViews } from './bosses/all/load-boss';
import { watchAim } from './context/aimed-path';
import { watchFinale } from './context/finale';
import type { LevelWords, Occasion, ViewContext, ViewPlugin, ViewServices } from './context/view-context';
import type { Art, Layers } from './effects/art';
import { createEffects } from './effects/effects';
import { INK } from './effects/palette';
import { followTrack, trackView } from './replay/ghost';
import type { Dressing } from './scenery/dress-level';
import type { LandmarkArt } from './scenery/landmark-view';
import type { ThemeArt } from './scenery/load-theme-art';
import { type SceneryOptions, sceneryView } from './scenery/scenery-view';
import { HERO_VIEWS, VIEWS } from './views';

/** What is loaded once for a level and reused by each run of it. */
export interface Setting {
  readonly services: ViewServices;
  readonly words: LevelWords;
  readonly renderer: Renderer;
  readonly art: Art;
  readonly scenery: ThemeArt;
  readonly landmark?: LandmarkArt | undefined;
  readonly boss?: BossViews | undefined;
  readonly dressing: Dressing;
  readonly occasion?: Occasion;
}

/** Shows the scenery and the views that `addViews` adds. That returns where the hero is, for false walls to open. */
export function presentWith(
  view: View,
  setting: Setting,
  addViews: (context: ViewContext) => SceneryOptions['hero'],
): Stage {
  const { services, renderer, art, scenery, landmark, dressing } = setting;
  const { audio, messages, input, comfort, setPace } = services;
  const { world } = view;
  const stage = renderer.stage({ background: INK.night });
  view.onDispose(() => audio.stopEffects());

  const behind = stage.group();
  const props = stage.layer({ lit: true });
  const glow = stage.layer({ additive: true });
  const pickups = stage.layer();
  const actors = stage.layer();
  const inFront = stage.group();
  const layers: Layers = {
    props,
    glow,
    pickups,
    actors,
    effects: stage.layer(),
    labels: stage.layer(),
    veil: stage.layer({ parallax: 0 }),
    panels: stage.layer({ parallax: 0 }),
    hud: stage.layer({ parallax: 0 }),
  };
  const effects = createEffects(view, stage, layers, art, audio);
  const context = {
    view,
    world,
    level: world.resource(CurrentLevel),
    stage,
    art,
    layers,
    effects,
    aimed: watchAim(view),
    finale: watchFinale(view),
    audio,
    messages,
    input,
    comfort,
    setPace,
    occasion: setting.occasion ?? 'play',
    ...setting.words,
  };
  const hero = addViews(context);
  const isStill = (): boolean => comfort().reducedMotion;
  sceneryView(view, { stage, behind, inFront, dressing, art: scenery, landmark, isStill, hero });
  view.system('draw', function paint(): void {
    stage.render(view.seconds);
  });
  return stage;
}

/** Given a `track`, it shows that in place of the world's hero. */
export function present(view: View, setting: Setting, extraViews: readonly ViewPlugin[], track?: Track): Stage {
  return presentWith(view, setting, (context) => {
    const recordedHero = track && followTrack(view, track);
    const views = recordedHero ? VIEWS.filter((show) => !HERO_VIEWS.has(show)) : VIEWS;
    setting.boss?.behind(context);
    for (const show of [...extraViews, ...views]) show(context);
    setting.boss?.inFront(context);
    if (recordedHero) trackView(context, recordedHero);
    return recordedHero ?? (() => ({ x: view.x(heroOf(view.world)), y: view.y(heroOf(view.world)) }));
  });
}
