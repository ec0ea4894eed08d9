// The screen around a level: it loads and starts the run, freezes it under other screens, and records how it ends.
import type { ReplayError, SnapshotError } from '@lostgame/engine';
import { element } from '@lostgame/ui';
import { levelName } from '../campaign/names';
import { LEVELS } from '../campaign/stages';
import { levelTrack } from '../platform/audio/sounds';
import { mountTouchControls } from '../platform/controls';
import type { RunOutcome } from '../rules/run/outcome';
import { showLoadFailure } from './parts/load-failure';
import type { Excerpt, LevelRun, LoadedLevel } from './run/contract';
import type { LevelHost } from './shell/level-host';
import type { GameScreen, Menus } from './shell/menus';
import type { Route } from './shell/routes';

/** A lost WebGL context is usually back sooner than this. If not, the player is not left to play blind. */
const CONTEXT_LOSS_PAUSE_MS = 2000;

/** By name, since the classes come with the simulation, which the menus do not load. */
function isRefusal(error: unknown): error is SnapshotError | ReplayError {
  return error instanceof Error && ['SnapshotError', 'ReplayError'].includes(error.name);
}

export function playScreen(
  menus: Menus,
  host: LevelHost,
  { level, replay, resume, isRetry }: Route & { screen: 'play' },
): GameScreen {
  const { ui, flow, save, input, audio, t } = menus;
  const { scenes, loop } = host;
  const curtain = element(
    'div',
    'curtain',
    element('h1', {}, () => levelName(menus, level)),
    element('p', {}, () => t('load.progress')),
  );
  const watching = replay?.watch !== undefined;
  const screen = element(
    'div',
    { class: 'play-screen', 'data-watching': watching },
    host.container,
    !isRetry && curtain,
  );
  let onTop = false;
  let running = false;
  let interrupted = false;
  /** Game speed can be changed while paused, and marks the result if it ever was. */
  let slowed = resume?.slowed ?? false;
  let recorded: RunOutcome | undefined;
  let recording: string | undefined;
  let newBest = false;
  let removeTouch: (() => void) | undefined;

  /** Keeps the run, so that the title can offer it if the page closes or the player leaves. */
  function suspend(): void {
    const stored = running ? host.run?.store() : undefined;
    if (!stored) return;
    const race = replay?.ghost === undefined ? undefined : { ghost: replay.ghost, rival: replay.rival };
    save.suspendRun({ ...stored, level, slowed, race });
  }

  function pause(): void {
    if (!running) interrupted = true;
    if (!running || !onTop) return;
    suspend();
    audio.stopEffects();
    void flow.cover({ screen: 'pause', level, replay });
    audio.play('pause');
  }

  /** Saves at once: the player may leave or restart before the animation ends. */
  function record(result: RunOutcome, text: string | undefined): void {
    recording = text;
    recorded = { ...result, assisted: result.assisted || slowed };
    ({ newBest } = save.recordRun(recorded, recording));
    save.dropSuspendedRun(level);
    if (result.won) menus.persistence.request();
  }

  function end(result: RunOutcome, excerpt: Excerpt | undefined): void {
    if (watching) {
      void flow.go(replay?.back ?? { screen: 'launch', level }, 'iris');
      return;
    }
    const outcome = recorded?.won ? recorded : result;
    const bestShot = excerpt && recording !== undefined ? { watch: recording, excerpt } : undefined;
    if (outcome.won) void flow.go({ screen: 'victory', outcome, newBest, replay, bestShot }, 'iris');
    else void flow.go({ screen: 'gameover', level, replay }, 'iris');
  }

  function takeControl(): void {
    const { speed } = save.settings.assists;
    loop.timeScale = speed;
    slowed ||= speed < 1;
    const labels = {
      move: t('action.move'),
      jump: t('action.jump'),
      attack: t('action.attack'),
      skill: t('action.skill'),
      switch: t('action.switch'),
      dash: t('action.dash'),
      pause: t('action.pause'),
      retry: t('action.retry'),
    };
    if (host.run) removeTouch = mountTouchControls(screen, input, { ...host.run.grants, labels }, host.run.keptInSight);
  }

  function begin(loaded: LoadedLevel): LevelRun {
    const options = { ...replay, isRetry, assists: save.settings.assists, onResult: record, onEnd: end };
    if (resume) {
      try {
        const run = loaded.start({ ...options, from: resume });
        // She may be in mid-air or in a fight, so the player says when time goes on.
        interrupted = true;
        return run;
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const isOtherVersion = error.reason === 'rules' || error.reason === 'newer';
        menus.notify(() => t(isOtherVersion ? 'resume.otherRules' : 'resume.damaged'));
        slowed = false;
      }
    }
    if (!watching) save.dropSuspendedRun(level);
    return loaded.start(resume ? { ...options, ghost: undefined } : options);
  }

  function start(loaded: LoadedLevel): void {
    if (!onTop) return;
    if (!watching) save.beginLevel(level);
    host.run = begin(loaded);
    running = true;
    screen.toggleAttribute('data-running', true);
    // Only now, so that its download does not hold up the level's own.
    audio.playMusic(levelTrack(LEVELS[level]), { fade: 0.3 });
    takeControl();
    curtain.replaceChildren();
    curtain.addEventListener('animationend', () => curtain.remove());
    curtain.classList.add('curtain-up');
    if (interrupted || document.hidden) pause();
  }

  function load(): void {
    host.started = host.load(level).then(start);
    host.started.catch((error): void => {
      if (!onTop) return;
      const onPress = (): void => void flow.go({ screen: 'title' });
      showLoadFailure(menus, error, load, { label: () => t('button.title'), isBack: true, onPress });
    });
  }

  let cancelContextPause: (() => void) | undefined;
  function followContext({ type }: Event): void {
    cancelContextPause?.();
    if (type === 'webglcontextlost')
      cancelContextPause = ui.clock.after(CONTEXT_LOSS_PAUSE_MS, () => loop.frozen || pause());
  }
  for (const type of ['webglcontextlost', 'webglcontextrestored']) screen.addEventListener(type, followContext, true);

  // A page that closes is not always hidden first. Under the pause screen the run has been kept already.
  const leaving = new AbortController();
  addEventListener('pagehide', () => onTop && suspend(), { signal: leaving.signal });

  const stops = [input.onPress('pause', pause), input.onPress('retry', () => flow.retry(level, 'fade', replay))];

  return {
    name: 'play',
    element: screen,
    onShow(): void {
      onTop = true;
      if (!running) {
        load();
        return;
      }
      scenes.pop();
      takeControl();
    },
    onHide(): void {
      onTop = false;
      removeTouch?.();
      if (running) scenes.push(() => ({}));
    },
    onInterrupt: pause,
    dispose(): void {
      for (const stop of stops) stop();
      leaving.abort();
      cancelContextPause?.();
      scenes.clear();
      host.run = undefined;
    },
  };
}
