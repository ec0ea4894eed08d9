// Runs a job through the page's hooks, wherever the game is hosted.
import { expect } from './game';

const ROWS = ['#'.repeat(24), ...Array(4).fill(`#${' '.repeat(22)}#`), `# S${' '.repeat(20)}#`, '#'.repeat(24)];
const THINGS = '[{ kind = "formation", at = [4, 4] }, { kind = "star", at = [14, 4] }]';
const AIM = Array(30).fill({ buttons: 32, pointer: { x: 232, y: 72 } });

const ONE_SHOT = {
  level: { text: `kind = "chamber"\nthings = ${THINGS}\nterrain = '''\n${ROWS.join('\n')}\n'''`, difficulty: 'serene' },
  run: { setUp: { seed: 1, invincible: false, longAim: false }, inputs: [0, ...AIM, ...Array(300).fill(0)] },
};

/** Verifies a winning run, and gives the scheme of the worker that did it, if one did. */
export async function verifyWin(page, game = page) {
  const schemes = [];
  page.once('worker', (worker) => schemes.push(worker.url().split(':')[0]));
  await game.waitForFunction(() => window.lost);
  await game.evaluate(() => lost.freeze());
  const { outcome } = await game.evaluate((input) => lost.runInWorker('verify', input), ONE_SHOT);
  expect(outcome).toMatchObject({ won: true, strokes: 1 });
  return schemes[0];
}
