// The screen is photographed once and cut into small canvases, which then move by transform and opacity alone.
import { element } from '../core/element';
import { photograph } from './photograph';
import { type Corner, cutShards, type Shard } from './shards';
import type { Effect } from './transition';

/** Canvas pixels. Falling glass needs no more. */
const MAX_WIDTH = 960;

function cutOut(picture: HTMLCanvasElement, shard: Shard): HTMLCanvasElement | undefined {
  const xs = shard.corners.map(([x]) => x);
  const ys = shard.corners.map(([, y]) => y);
  const left = Math.max(0, Math.floor(Math.min(...xs)));
  const top = Math.max(0, Math.floor(Math.min(...ys)));
  const width = Math.min(picture.width, Math.ceil(Math.max(...xs))) - left;
  const height = Math.min(picture.height, Math.ceil(Math.max(...ys))) - top;
  if (width <= 0 || height <= 0) return undefined;
  const across = (pixels: number): string => `${(pixels / picture.width) * 100}%`;
  const down = (pixels: number): string => `${(pixels / picture.height) * 100}%`;
  const style = `left:${across(left)};top:${down(top)};width:${across(width)};height:${down(height)}`;
  const piece = element('canvas', { width, height, style });
  const brush = piece.getContext('2d', { willReadFrequently: true });
  if (!brush) return undefined;
  brush.translate(-left, -top);
  for (const [x, y] of shard.corners) brush.lineTo(x, y);
  brush.closePath();
  brush.clip();
  brush.drawImage(picture, 0, 0);
  brush.strokeStyle = '#ffffff70';
  brush.lineWidth = 2;
  brush.stroke();
  return piece;
}

function fall(piece: HTMLElement, shard: Shard, impact: Corner, ms: number): void {
  const [x, y] = shard.corners[1];
  const angle = Math.atan2(y - impact[1], x - impact[0]);
  const spin = (Math.random() - 0.5) * (150 - 110 * shard.distance);
  const moved = (out: number, drop: number): string =>
    `translate(${Math.cos(angle) * out}vw, calc(${Math.sin(angle) * out}vw + ${drop}vh))`;
  const keyframes = [
    { transform: `${moved(0, 0)} rotate(0deg) scale(1)`, easing: 'ease-out' },
    { transform: `${moved(1.5, 0)} rotate(${spin / 20}deg) scale(0.97)`, opacity: 1, offset: 0.2, easing: 'ease-in' },
    { transform: `${moved(16, 45)} rotate(${spin}deg) scale(0.45)`, opacity: 0 },
  ];
  const delay = ms * (0.22 * shard.distance + 0.06 * Math.random());
  piece.animate(keyframes, { delay, duration: ms * 0.7, fill: 'both' });
}

/** Breaks a screen like glass, from its middle; the pieces fall away into the black. */
export function shatter(ms = 650): Effect {
  return {
    ms,
    play(screen: HTMLElement): () => void {
      const picture = photograph(screen, Math.min(1, MAX_WIDTH / screen.clientWidth));
      const impact: Corner = [picture.width / 2, picture.height * 0.55];
      const layer = element('div', { class: 'ui-shards', 'aria-hidden': true });
      screen.after(layer);
      for (const shard of cutShards(picture.width, picture.height, impact, Math.random)) {
        const piece = cutOut(picture, shard);
        if (piece) fall(layer.appendChild(piece), shard, impact, ms);
      }
      screen.style.display = 'none';
      return (): void => {
        layer.remove();
        screen.style.display = '';
      };
    },
  };
}
