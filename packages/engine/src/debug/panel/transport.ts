// The bar along the bottom: pause, step, speed, the timeline and the collider switch.
import type { Loop } from '../../app';
import { TICK_SECONDS } from '../../core';
import { COLLIDER_COLOURS } from '../run/colliders';
import type { DebugRun } from '../run/debug-run';
import { button, make, setText } from './dom';
import type { Part, Workbench } from './workbench';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];

function legend(): HTMLElement {
  const keys = Object.entries(COLLIDER_COLOURS).map(([kind, colour]) => {
    const key = make('span', {}, kind);
    key.style.setProperty('--colour', `#${colour.toString(16).padStart(6, '0')}`);
    return key;
  });
  return make('div', { class: 'legend' }, ...keys);
}

export function transport(loop: Loop, bench: Workbench): Part {
  const paused = (work: (run: DebugRun) => void) => (): void => {
    loop.freeze();
    bench.act(work);
  };
  const back = paused((run) => run.seek(run.world.tick - 1));
  const forward = paused((run): void => {
    if (run.world.tick < run.timeline.last) run.seek(run.world.tick + 1);
    else loop.step(1);
  });
  const pause = button('', () => bench.act(() => (loop.frozen ? loop.resume() : loop.freeze())), { class: 'pause' });
  const speed = button('', () =>
    bench.act((): void => {
      loop.timeScale = SPEEDS.findLast((slower) => slower < loop.timeScale) ?? SPEEDS[SPEEDS.length - 1];
    }),
  );
  const colliders = button('Colliders', () =>
    bench.act((run): void => {
      bench.colliders = !bench.colliders;
      run.redraw();
    }),
  );
  const slider = make('input', { type: 'range', 'aria-label': 'Timeline' });
  slider.addEventListener('pointerdown', () => loop.freeze());
  slider.addEventListener(
    'input',
    paused((run) => run.seek(slider.valueAsNumber)),
  );
  const marks = make('div', { class: 'marks' });
  const clock = make('span', { class: 'clock' });
  const edited = make('span', { class: 'badge', title: 'This run’s inputs no longer lead to its state.' }, 'edited');
  const keys = legend();
  const controls = make(
    'div',
    { class: 'controls' },
    button('', back, { class: 'step back', 'aria-label': 'Step back', title: 'Step back' }),
    pause,
    button('', forward, { class: 'step', 'aria-label': 'Step forward', title: 'Step forward' }),
    speed,
    clock,
    edited,
    colliders,
  );

  function markEdits({ first, last, edits }: DebugRun['timeline']): void {
    marks.replaceChildren(
      ...edits.map((tick) => {
        const mark = make('i');
        mark.style.left = `${(100 * (tick - first)) / Math.max(1, last - first)}%`;
        return mark;
      }),
    );
  }

  return {
    element: make('footer', {}, keys, make('div', { class: 'track' }, marks, slider), controls),
    refresh({ world, timeline, stage }): void {
      const { first, last } = timeline;
      Object.assign(slider, { min: first, max: last, value: world.tick });
      slider.style.setProperty('--share', `${last > first ? (100 * (world.tick - first)) / (last - first) : 0}%`);
      markEdits(timeline);
      setText(pause, loop.frozen ? 'Play' : 'Pause');
      pause.classList.toggle('on', loop.frozen);
      setText(speed, `${loop.timeScale}×`);
      speed.setAttribute('aria-label', `Speed ${loop.timeScale}×`);
      setText(
        clock,
        `tick ${world.tick}${world.tick < last ? ` of ${last}` : ''} · ${(world.tick * TICK_SECONDS).toFixed(1)} s`,
      );
      edited.hidden = !timeline.edited;
      colliders.hidden = !stage;
      colliders.setAttribute('aria-pressed', String(bench.colliders));
      keys.hidden = !bench.colliders;
    },
  };
}
