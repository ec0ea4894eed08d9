import { expect } from '@playwright/test';
import { test } from './render-page';

test('startGame needs no controls, turns sprites with their bodies if asked, and draws on its layer', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const { createWorld, Position, RigidBody, rigidBodies, Sprite } = kit.engine;
    const image = await kit.art('rg', 8).image.pixels.convertToBlob();
    const sheet = await kit.render.loadGridSheet(URL.createObjectURL(image));
    const shown = [];
    for (const rotation of [undefined, kit.render.trackAngles]) {
      const world = createWorld({ plugins: [rigidBodies] });
      world.spawn(Position({ x: 100, y: 100 }), RigidBody({ angle: Math.PI }), Sprite({ animation: 'default' }));
      const game = await kit.app.startGame({ world, sheets: [sheet], rotation, backend: 'canvas' });
      game.layer.rect(108, 96, 8, 8, 0x0000ff);
      game.loop.step(0);
      const canvas = [...document.querySelectorAll('canvas')].at(-1);
      shown.push([96, 104, 112].map((x) => kit.letters({ canvas }, x, 100, 1, 1)).join(''));
      game.dispose();
    }
    return shown;
  });
  expect(seen).toEqual(['rgb', 'grb']);
});
