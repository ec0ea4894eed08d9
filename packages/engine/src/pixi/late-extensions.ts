// pixi sets up the systems and pipes that have been imported when its renderer starts. A scene that is loaded later
// brings more, such as those for text, and pixi has no public way to add them. This file alone uses its private one.
import type { Renderer } from 'pixi.js';

interface Named {
  readonly name: string;
  readonly value: unknown;
}

interface Part {
  init?(options: object): void;
  contextChange?(gl: unknown): void;
}

interface Internals {
  readonly config: Record<'systems' | 'renderPipes' | 'renderPipeAdaptors', Named[]>;
  readonly renderPipes: Record<string, Part>;
  readonly gl?: unknown;
  _addSystem(value: unknown, name: string): void;
  _addPipes(pipes: Named[], adaptors: Named[]): void;
}

/** Stands in on the 2D canvas for the pipe that draws meshes. Without one, pixi throws. */
const SKIPPING_PIPE = {
  addRenderable(): void {},
  updateRenderable(): void {},
  validateRenderable: (): boolean => false,
};

export function addLateExtensions(renderer: Renderer): void {
  const internals = renderer as unknown as Internals & Record<string, Part>;
  const { config, renderPipes, gl } = internals;
  if (!gl) renderPipes.mesh ??= SKIPPING_PIPE as Part;
  const systems = config.systems.filter(({ name }) => !internals[name]);
  const pipes = config.renderPipes.filter(({ name }) => !renderPipes[name]);
  if (systems.length + pipes.length === 0) return;
  for (const { name, value } of systems) internals._addSystem(value, name);
  internals._addPipes(pipes, config.renderPipeAdaptors);
  for (const { name } of systems) internals[name].init?.({});
  for (const { name } of systems) internals[name].contextChange?.(gl);
  for (const { name } of pipes) renderPipes[name].contextChange?.(gl);
}
