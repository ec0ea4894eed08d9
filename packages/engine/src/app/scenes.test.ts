import { getEventListeners } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { createView, createWorld } from '../core';
import { FakePage, send } from '../input/page.fixture';
import { createScenes, type SceneScope } from './scenes';
import { worldScene } from './world-scene';

function loggedScenes() {
  const log: string[] = [];
  const scene = (name: string, onTick?: () => void) => () => {
    log.push(`make ${name}`);
    return {
      tick: () => {
        onTick?.();
        log.push(`tick ${name}`);
      },
      draw: (alpha: number, seconds: number) => log.push(`draw ${name} ${alpha} ${seconds}`),
      resume: () => log.push(`resume ${name}`),
      suspend: () => log.push(`suspend ${name}`),
      dispose: () => log.push(`dispose ${name}`),
    };
  };
  return { scenes: createScenes(), scene, take: () => log.splice(0).join(', ') };
}

describe('scenes', () => {
  it('stay drawn, but still, under an overlay', () => {
    const { scenes, scene, take } = loggedScenes();
    scenes.push(scene('level'));
    scenes.draw(0.25, 1);
    take();
    scenes.push(scene('pause'));
    expect(take()).toBe('suspend level, make pause, resume pause');
    scenes.tick();
    scenes.draw(0.75, 1);
    expect(take()).toBe('tick pause, draw level 0.25 0, draw pause 0.75 1');
    scenes.pop();
    expect(take()).toBe('suspend pause, dispose pause, resume level');
  });

  it('switch at the end of the frame, and run no tick after asking', () => {
    const { scenes, scene, take } = loggedScenes();
    scenes.push(scene('one', () => scenes.replace(scene('two'))));
    take();
    scenes.tick();
    scenes.tick();
    scenes.draw(0, 1);
    expect(take()).toBe('tick one, draw one 0 1, suspend one, dispose one, make two, resume two');
  });

  it('are cleared from the top, without waking those below', () => {
    const { scenes, scene, take } = loggedScenes();
    scenes.push(scene('level'));
    scenes.push(scene('pause'));
    take();
    scenes.clear();
    scenes.pop();
    expect([take(), scenes.size]).toEqual(['suspend pause, dispose pause, dispose level', 0]);
  });

  it('leave one handler and one timer after 50 restarts', () => {
    vi.useFakeTimers();
    const page = new FakePage();
    const [pressed, resized, viewFreed] = [vi.fn(), vi.fn(), vi.fn()];
    const level = (scope: SceneScope) => {
      const world = createWorld({ seed: 1, plugins: [] });
      const view = createView(world);
      const timer = setInterval(() => {}, 100);
      view.onDispose(viewFreed);
      scope.own(() => clearInterval(timer));
      scope.own(page.input.onPress('pause', pressed));
      page.addEventListener('resize', () => resized(), { signal: scope.signal });
      return worldScene({ world, view, input: page.input });
    };
    const scenes = createScenes();
    for (let run = 0; run <= 50; run++) scenes.replace(level);
    page.tap('Escape');
    send(page, 'resize');
    expect([pressed, resized, viewFreed].map((spy) => spy.mock.calls.length)).toEqual([1, 1, 50]);
    expect([vi.getTimerCount(), getEventListeners(page, 'resize').length]).toEqual([1, 1]);
    vi.useRealTimers();
  });

  it('give a world the input only while it is on top', () => {
    const { input } = new FakePage();
    const world = createWorld({ seed: 1, plugins: [] });
    const scenes = createScenes();
    const changes: boolean[] = [];
    input.setEnabled(false);
    input.onEnabled((enabled) => changes.push(enabled));
    scenes.push(() => worldScene({ world, view: createView(world), input }));
    scenes.push(() => ({}));
    scenes.tick();
    scenes.pop();
    scenes.tick();
    scenes.clear();
    expect([changes, world.tick]).toEqual([[true, false, true, false], 1]);
  });

  it('free what a failed scene had made, and go back to the one below', () => {
    const { scenes, scene, take } = loggedScenes();
    const dispose = vi.fn();
    scenes.push(scene('title'));
    take();
    const broken = (scope: SceneScope) => {
      scope.own({ dispose });
      throw new Error('no map');
    };
    expect(() => scenes.push(broken)).toThrow('no map');
    expect([take(), scenes.size, dispose.mock.calls.length]).toEqual(['suspend title, resume title', 1, 1]);
  });

  it('free everything although one clean-up throws, and late arrivals at once', () => {
    const scenes = createScenes();
    const [early, late] = [vi.fn(), vi.fn()];
    const scopes: SceneScope[] = [];
    scenes.push((scope) => {
      scopes.push(scope);
      scope.own(early);
      scope.own(() => JSON.parse('{'));
      return {};
    });
    expect(() => scenes.pop()).toThrow(SyntaxError);
    scopes[0].own(late);
    expect([early, late].map((spy) => spy.mock.calls.length)).toEqual([1, 1]);
  });
});
