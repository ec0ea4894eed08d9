// The pointer game's dusk, down to the horizon. It is drawn at the size of the camera's bounds.
import { type Drawing, gradient, radial } from './things';

const [WIDTH, HEIGHT] = [1920, 860];
/** A fixed scatter from 0 to 1. */
const scatter = (index: number): number => Math.abs(Math.sin(index * 127.1) * 43758.5) % 1;

const stars = Array.from({ length: 260 }, (_, i) => {
  const y = scatter(i + 300) * 640;
  return `<circle cx="${scatter(i) * WIDTH}" cy="${y}" r="${0.6 + scatter(i + 700)}" fill="#fff" opacity="${0.95 - y / 720}"/>`;
});

const clouds = Array.from({ length: 16 }, (_, i) => {
  const [x, y, length] = [i * 125 + scatter(i + 40) * 60, 560 + scatter(i + 60) * 220, 110 + scatter(i + 80) * 150];
  return `<g fill="${y > 670 ? '#ffcfa3' : '#d98aa8'}" opacity=".22">
    <rect x="${x}" y="${y}" width="${length}" height="11" rx="5.5"/>
    <rect x="${x + length * 0.25}" y="${y - 9}" width="${length * 0.45}" height="12" rx="6"/></g>`;
});

const svg = `${gradient('a', 0, 1, [0, '#10163a'], [0.42, '#262c66'], [0.62, '#534489'], [0.78, '#a85f92'], [0.9, '#ef8f83'], [1, '#ffc98f'])}
  ${radial('b', [0, '#ffe9b0d0'], [0.3, '#ffc08a60'], [1, '#ffb08000'])}
  <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#a)"/>${stars.join('')}
  <ellipse cx="640" cy="830" rx="420" ry="260" fill="url(#b)"/><circle cx="640" cy="826" r="52" fill="#fff0c4"/>
  <path d="M1340 560a24 24 0 1 0 26 34a21 21 0 0 1-26-34" fill="#fff0d6"/>${clouds.join('')}
  <path d="M0 860V770q70-40 150-6t130 26 110 40l90 30zM1020 860q90-20 160-58t150-22 130-40 190 30 270-30V860z" fill="#b9749a" opacity=".75"/>
  <path d="M0 860v-44q90-26 170 6t170 38zM1230 860q80-12 150-36t140 0 170-18 230 14v40z" fill="#7d5590" opacity=".85"/>`;

export const SKY: Drawing = { width: WIDTH, height: HEIGHT, svg };
