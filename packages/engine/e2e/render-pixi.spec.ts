import { expect } from '@playwright/test';
import { freshTest, test } from './render-page';

for (const options of [{ subpixels: 2 }, { smooth: true }, { backend: 'canvas' }] as const) {
  const hasFilters = !('backend' in options);

  test(`shapes, containers, masks and filters show through two cameras (${JSON.stringify(options)})`, async ({
    page,
  }) => {
    const seen = await page.evaluate(async (options) => {
      const renderer = await kit.start(options);
      const { pixi, ...fx } = await kit.loadPixi();
      const stage = renderer.stage({ background: 0x0000ff });
      const left = stage.camera;
      left.viewport = { x: 0, y: 0, width: 310, height: 300 };
      const right = kit.render.addCamera(stage, { viewport: { x: 330, y: 40, width: 310, height: 320 }, zoom: 1.5 });
      for (const camera of [left, right]) camera.moveTo(1000, 1000);
      right.rotation = 0.4;

      const world = new pixi.Container();
      world.addChild(new pixi.Graphics().rect(0, 1060, 2000, 10).fill(0xffff00));
      world.addChild(new pixi.Sprite({ texture: fx.pixiTexture(kit.art('rg', 10)), x: 1040, y: 1040 }));
      fx.pixiLayer(stage, world);
      const shapes = stage.layer();
      // It must be gone from the next frame.
      fx.drawCircle(shapes, 1000, 930, 9);
      stage.render();
      const [masked, holed, outlined, mask] = [stage.layer({ lit: true }), stage.group(), stage.layer(), stage.layer()];
      const inner = holed.layer();
      fx.setMask(masked, mask);
      fx.setMask(holed, mask, { invert: true });
      fx.setFilters(outlined, [new fx.OutlineFilter({ color: 0x00ff00, thickness: 8, quality: 0.12 })]);
      const hud = new pixi.Text({ text: '█', x: 4, y: 4, style: { fill: 0xffffff, fontSize: 30 } });
      fx.pixiLayer(stage, hud, { parallax: 0 });
      const glow = stage.layer({ additive: true });
      glow.tint = 0xff0000;
      stage.lights.ambient = 0xff0000;
      shapes.rect(930, 930, 40, 40, 0xffffff);
      fx.drawCircle(shapes, 950, 950, 16, { fill: 0xff0000, stroke: 0x00ff00, thickness: 6 });
      shapes.rect(947, 947, 6, 6, 0xffff00);
      fx.drawArc(shapes, 1040, 950, 20, 0, Math.PI / 2, { fill: 0xff00ff });
      fx.drawArc(shapes, 1040, 950, 20, Math.PI, 1.5 * Math.PI, { stroke: 0xffffff, thickness: 6 });
      const corners = [
        [940, 1000],
        [980, 1000],
        [950, 1010],
        [940, 1040],
      ];
      fx.drawPolygon(
        shapes,
        corners.map(([x, y]) => ({ x, y })),
        { fill: 0x00ff00 },
      );
      masked.rect(990, 980, 60, 10, 0xffff00);
      inner.rect(990, 990, 60, 10, 0xffff00);
      fx.drawCircle(mask, 1000, 990, 18);
      outlined.rect(1000, 1025, 10, 10, 0xff0000);
      fx.drawCircle(glow, 1060, 1020, 6);
      stage.render();
      // One read, since each waits for the GPU.
      const rows = kit.letters(renderer, 0, 0, 640, 360).split('/');
      const at = ({ x, y }: { x: number; y: number }) => rows[Math.floor(y)][Math.floor(x)];
      const through = (camera: typeof left) => {
        const row = (...points: number[][]) => points.map(([x, y]) => at(camera.toScreen(x, y))).join('');
        return {
          container: row([1000, 1065], [1045, 1045], [1055, 1045]),
          circle: row([950, 950], [950, 958], [950, 966], [933, 933], [1000, 930]),
          arcs: row([1048, 958], [1032, 958], [1026, 936], [1035, 945]),
          polygon: row([945, 1005], [960, 1020]),
          masks: row([1000, 985], [1040, 985], [1000, 995], [1040, 995]),
          added: row([1060, 1020]),
          outline: row([1005, 1030], [1005, 1037]),
        };
      };
      const result = {
        cameras: [through(left), through(right)],
        gap: [...new Set(rows.flatMap((row) => [...row.slice(311, 329)]))].join(''),
        hud: at({ x: 12, y: 20 }) + at({ x: 342, y: 60 }),
      };
      stage.dispose();
      return { ...result, destroyed: world.destroyed && hud.destroyed };
    }, options);
    const expected = {
      container: 'yrg',
      circle: 'yrgwb',
      arcs: 'mbwb',
      polygon: 'gb',
      masks: 'rbby',
      added: 'm',
      outline: hasFilters ? 'rg' : 'rb',
    };
    expect(seen).toEqual({ cameras: [expected, expected], gap: 'b', hud: 'wb', destroyed: true });
  });
}

freshTest("a stage's filters cover its background, come back after a lost context, and are freed", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const live = new Set<unknown>();
    const { prototype } = WebGL2RenderingContext;
    for (const kind of ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer'] as const) {
      const [create, remove] = [prototype[`create${kind}`], prototype[`delete${kind}`]];
      Object.assign(prototype, {
        [`create${kind}`](this: WebGL2RenderingContext) {
          const made = create.call(this);
          live.add(made);
          return made;
        },
        [`delete${kind}`](this: WebGL2RenderingContext, made: WebGLTexture) {
          live.delete(made);
          remove.call(this, made);
        },
      });
    }
    const renderer = await kit.start();
    const { pixi, ...fx } = await kit.loadPixi();
    const fragment = `in vec2 vTextureCoord; out vec4 finalColor; uniform sampler2D uTexture;
      void main() { finalColor = texture(uTexture, vTextureCoord).bgra; }`;
    const swap = pixi.Filter.from({ gl: { vertex: pixi.defaultFilterVert, fragment } });
    const scene = () => {
      const stage = renderer.stage({ background: 0x0000ff });
      const [layer, mask] = [stage.layer(), stage.layer()];
      fx.pixiLayer(stage, new pixi.Sprite({ texture: fx.pixiTexture(kit.art('g')), x: 2 }));
      fx.pixiLayer(stage, new pixi.Text({ text: 'Hello', y: 50 }));
      fx.setFilters(stage, [swap, new fx.ColorReplaceFilter({ originalColor: 0x00ff00, targetColor: 0xffff00 })]);
      fx.setMask(layer, mask);
      layer.rect(0, 0, 2, 1, 0xff0000);
      fx.drawCircle(mask, -99, 0.5, 100);
      stage.render();
      return stage;
    };
    const counts = [0, 1, 2].map(() => {
      scene().dispose();
      return live.size;
    });
    scene();
    const before = kit.letters(renderer, 0, 0, 4, 1);
    const switcher = renderer.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    const next = (name: string) => new Promise((resolve) => renderer.canvas.addEventListener(name, resolve));
    switcher?.loseContext();
    await next('webglcontextlost');
    setTimeout(() => switcher?.restoreContext());
    await next('webglcontextrestored');
    return { before, after: kit.letters(renderer, 0, 0, 4, 1), growth: counts[2] - counts[1] };
  });
  expect(seen).toEqual({ before: 'bryr', after: 'bryr', growth: 0 });
});

test('a wrong filter, container or mask is refused with its cause', async ({ page }) => {
  const messages = await page.evaluate(async () => {
    const renderer = await kit.start({ backend: 'canvas' });
    const fx = await kit.loadPixi();
    const stage = renderer.stage();
    const [a, b] = [stage.layer(), stage.layer()];
    fx.setMask(a, b);
    return [
      () => fx.setFilters(a, [{} as never]),
      () => fx.pixiLayer(stage, {} as never),
      () => fx.setMask(b, a),
      () => fx.setMask(a, renderer.stage().layer()),
      () => fx.setMask(a, stage.layer({ lit: true })),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return String(error);
      }
    });
  });
  const causes = [/Filter.*two copies/, /Container.*two copies/, /its own mask/, /same stage/, /neither lit/];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

freshTest('the 2D canvas skips what needs a GPU in a container, and paints the rest', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const renderer = await kit.start({ backend: 'canvas' });
    const { pixi, ...fx } = await kit.loadPixi();
    const warnings: string[] = [];
    console.warn = (message) => warnings.push(message);
    const texture = fx.pixiTexture(kit.art('rr'));
    const [filtered, cut, masked] = [0, 2, 4].map((x) => new pixi.Sprite({ texture, x }));
    const masks = [new pixi.Graphics().rect(2, 0, 1, 1).fill(0), new pixi.Sprite(fx.pixiTexture(kit.art('w')))];
    filtered.filters = [new fx.GlowFilter()];
    [cut.mask, masked.mask] = masks;
    const mesh = new pixi.MeshPlane({ texture, x: 6 });
    const stage = renderer.stage();
    fx.pixiLayer(stage, new pixi.Container({ children: [filtered, cut, masked, ...masks, mesh] }));
    fx.setFilters(stage, [new fx.CRTFilter()]);
    stage.render();
    stage.render();
    return { row: kit.letters(renderer, 0, 0, 8, 1), warnings };
  });
  expect(seen).toEqual({
    row: 'rrr.rr..',
    warnings: ['GlowFilter', 'MaskFilter'].map((name) => expect.stringContaining(name)),
  });
});

test('on the 2D canvas, shapes keep what is under them at any fractional scale', async ({ page }) => {
  const corners = await page.evaluate(async () => {
    const fx = await kit.loadPixi();
    const found = new Set<string>();
    for (let width = 300; width < 308; width++) {
      const renderer = await kit.start({ backend: 'canvas', smooth: true, width, height: 171 });
      const stage = renderer.stage({ background: 0x0000ff });
      fx.drawCircle(stage.layer(), 50, 50, 9);
      stage.render();
      found.add(kit.letters(renderer, 0, 0, 1, 1));
    }
    return [...found];
  });
  expect(corners).toEqual(['b']);
});
