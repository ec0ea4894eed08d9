/** An init script. It keeps, in `window.live`, how many WebGL objects of each kind are made and not yet deleted. */
export function countGlObjects(): void {
  const live: Record<string, number> = {};
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'VertexArray', 'Program']) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const original = Reflect.get(gl, verb + kind);
      Reflect.set(gl, verb + kind, function (this: WebGL2RenderingContext, ...args: unknown[]): unknown {
        live[kind] = (live[kind] ?? 0) + change;
        return original.apply(this, args);
      });
    }
  }
  Object.assign(window, { live });
}
