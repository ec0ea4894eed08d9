// Writes the pointer game's files. Run `pnpm art:pointer` after changing anything in this folder.
import { chromiumLaunchOptions } from '@lostgame/chromium';
import { chromium } from '@playwright/test';
import { write } from '../public-folder';
import { SKY } from './sky';
import { SOUNDS } from './sound';
import { type Drawing, THINGS } from './things';

/** Image pixels to a world pixel, so that the sprites stay sharp when the camera zooms in. */
const SCALE = 3;
const ATLAS_WIDTH = 1400;

interface Placed {
  readonly drawing: Drawing;
  readonly frame: { x: number; y: number; w: number; h: number };
}

const browser = await chromium.launch(chromiumLaunchOptions());
const page = await browser.newPage();

/** Has Chromium paint the drawings into one image. */
async function paint(placed: Placed[], type: string): Promise<Uint8Array> {
  const images = placed.map(({ drawing: { width, height, svg }, frame }) => ({
    frame,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" width="${frame.w}" height="${frame.h}" viewBox="0 0 ${width} ${height}">${svg}</svg>`,
  }));
  const address = await page.evaluate(
    async ([images, type]) => {
      const canvas = document.createElement('canvas');
      canvas.width = Math.max(...images.map(({ frame }) => frame.x + frame.w));
      canvas.height = Math.max(...images.map(({ frame }) => frame.y + frame.h));
      for (const { svg, frame } of images) {
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode();
        canvas.getContext('2d')?.drawImage(image, frame.x, frame.y);
      }
      return canvas.toDataURL(type, 0.96);
    },
    [images, type] as const,
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

const placed: Placed[] = [];
const frames: Record<string, object> = {};
let [x, y, bottom] = [0, 0, 0];
for (const [name, drawing] of Object.entries(THINGS).sort(([, a], [, b]) => b.height - a.height)) {
  const [w, h] = [drawing.width * SCALE, drawing.height * SCALE];
  if (x + w > ATLAS_WIDTH) [x, y] = [0, bottom + 2];
  placed.push({ drawing, frame: { x, y, w, h } });
  frames[name] = { frame: { x, y, w, h }, pivot: drawing.pivot ?? { x: 0.5, y: 0.5 } };
  [x, bottom] = [x + w + 2, Math.max(bottom, y + h)];
}
write('pointer/art/things.png', await paint(placed, 'image/png'));
write('pointer/art/things.json', JSON.stringify({ frames, meta: { image: 'things.png', scale: SCALE } }));
write(
  'pointer/art/sky.webp',
  await paint([{ drawing: SKY, frame: { x: 0, y: 0, w: SKY.width, h: SKY.height } }], 'image/webp'),
);
await browser.close();

// Sound takes far longer than the rest, so the argument `silent` leaves it as it is.
for (const [name, source] of process.argv.includes('silent') ? [] : Object.entries(SOUNDS)) {
  for (const [file, contents] of Object.entries(await source.build(name, ''))) write(`pointer/sound/${file}`, contents);
}
