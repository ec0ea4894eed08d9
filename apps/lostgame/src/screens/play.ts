// The screen around a level: it loads and starts the run, freezes it under other screens, and records how it ends.
import type { ReplayError, SnapshotError } from '@lostgame/engine';
import { element } from '@lostgame/ui';
import { levelName } from '../campaign/names';
import { levelTrack } from '../platform/audio/sounds';
import { mountTouchControls } from '../platform/controls';
import type { RunOutcome } from '../rules/run/outcome';
import { showLoadFailure } from './parts/load-failure';
import type { Excerpt, LevelRun, LoadedLevel, RunOptions } from './run/contract';
import type { LevelHost } from './shell/level-host';
import type { GameScreen, Menus } from './shell/menus';
import type { Route, Win } from './shell/routes';
import { recordsOf } from './shell/run-records';

/** A lost WebGL context is usually back sooner than this. If not, the player is not left to play blind. */
const CONTEXT_LOSS_PAUSE_MS = 2000;

/** By name, since the classes come with the simulation, which the menus do not load. */
function isRefusal(error: unknown): error is SnapshotError | ReplayError {
  return error instanceof Error && ['SnapshotError', 'ReplayError'].includes(error.name);
}

export function playScreen(
  menus: Menus,
  host: LevelHost,
  { play, resume, isRetry = play.isTest }: Route & { screen: 'play' },
): GameScreen {
  const { ui, flow, save, input, audio, t } = menus;
  const { scenes, loop } = host;
  const { level, isTest, back = { screen: 'title' } } = play;
  const name = play.name ?? (typeof level === 'string' && ((): string => levelName(menus, level)));
  const curtain = element(
    'div',
    'curtain',
    element('h1', {}, name),
    element('p', {}, () => t('load.progress')),
  );
  const watching = play.watch !== undefined;
  const records = recordsOf(menus, play);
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

  function suspend(): void {
    const stored = running && records && host.run?.store();
    if (stored) records.suspend(stored, slowed);
  }

  function leave(): void {
    if (onTop) void flow.go(back, isTest ? 'cut' : 'iris');
  }

  function pause(): void {
    if (!running) interrupted = true;
    if (!running || !onTop) return;
    suspend();
    audio.stopEffects();
    void flow.cover({ screen: 'pause', play });
    audio.play('pause');
  }

  /** Saves at once: the player may leave or restart before the animation ends. */
  function record(result: RunOutcome, text: string | undefined): void {
    recording = text;
    recorded = { ...result, assisted: result.assisted || slowed };
    newBest = records?.record(recorded, recording) ?? false;
    play.onResult?.(recorded, recording);
  }

  function end(result: RunOutcome, bestShot: Excerpt | undefined, { goals, assets }: LoadedLevel): void {
    const outcome = recorded?.won ? recorded : result;
    const win: Win = {
      outcome,
      name: assets.setting.words.levelName,
      goals,
      newBest,
      replay: recording,
      slowed,
      bestShot,
    };
    if (watching || isTest) leave();
    else if (outcome.won) void flow.go({ screen: 'victory', play, win }, 'iris');
    else void flow.go({ screen: 'gameover', play, outcome }, 'iris');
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
    const { assists } = save.settings;
    const options: RunOptions = {
      ...play,
      isRetry,
      assists,
      onResult: record,
      onEnd: (...ending) => end(...ending, loaded),
    };
    if (resume) {
      try {
        const run = loaded.start({ ...options, from: resume });
        records?.begin(true);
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
    records?.begin(false);
    return loaded.start(resume ? { ...options, ghost: undefined } : options);
  }

  function start(loaded: LoadedLevel): void {
    if (!onTop) return;
    host.run = begin(loaded);
    running = true;
    screen.toggleAttribute('data-running', true);
    // Only now, so that its download does not hold up the level's own.
    audio.playMusic(levelTrack(loaded.assets.level), { fade: 0.3 });
    takeControl();
    curtain.replaceChildren();
    curtain.addEventListener('animationend', () => curtain.remove());
    curtain.classList.add('curtain-up');
    if (interrupted || document.hidden) pause();
  }

  function load(): void {
    host.started = host
      .player()
      .then((player) => player.load(play))
      .then(start);
    host.started.catch((error): void => {
      if (!onTop) return;
      const label = (): string => t(play.back ? 'button.back' : 'button.title');
      showLoadFailure(menus, error, load, { label, isBack: true, onPress: () => void flow.go(back) });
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

  // The press that began a test may still be on its way up to the window.
  const openedAt = performance.now();
  function leaveOnReturnKey({ code, repeat, timeStamp }: KeyboardEvent): void {
    const isBound = Object.values(input.bindings.keyboard).some((controls) => controls.includes(code));
    if (code === play.returnKey && timeStamp > openedAt && !repeat && !isBound && input.enabled) leave();
  }
  addEventListener('keydown', leaveOnReturnKey, { signal: leaving.signal });

  const stepOut = isTest ? leave : pause;
  const stops = [input.onPress('pause', stepOut), input.onPress('retry', () => flow.retry(play, 'fade'))];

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
    onBack: stepOut,
    dispose(): void {
      for (const stop of stops) stop();
      leaving.abort();
      cancelContextPause?.();
      scenes.clear();
      host.run = undefined;
    },
  };
}
