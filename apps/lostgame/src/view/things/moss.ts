import { BallAbsorbed, Position } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { MOSS_DEPTH, MOSS_SIDES, Moss } from '../../rules/things/moss';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { RAMPS } from '../effects/palette';

const CELLS = ['moss/0', 'moss/1', 'moss/2', 'moss/3'];
const STYLES = { floor: {}, roof: { flipY: true }, left: { rotation: Math.PI / 2 }, right: { rotation: -Math.PI / 2 } };
const SPORES: ParticlePreset = {
  count: 14,
  life: [0.5, 1.1],
  speed: [15, 70],
  drag: 3,
  size: [1, 2],
  colours: RAMPS.mana,
};
/** px/s. A slower ball settles without a sound. */
const AUDIBLE = 25;

export function mossView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const squash = art.actors.animation('moss/squash');
  const dent = { x: 0, y: 0, at: -Infinity };
  view.on(BallAbsorbed, (stop) => {
    if (stop.speed < AUDIBLE) return;
    effects.sound('moss-stop', stop, Math.min(1, stop.speed / 160));
    layers.effects.emit(SPORES, stop.x, stop.y);
    Object.assign(dent, { x: stop.x, y: stop.y, at: view.elapsed });
  });
  view.system('draw', function drawMoss(): void {
    const age = view.elapsed - dent.at;
    world.each([Moss, Position], ({ side, length }, middle) => {
      const [toX, toY] = MOSS_SIDES[side];
      for (let cell = 0; cell < length; cell++) {
        const along = (cell - (length - 1) / 2) * TILE;
        const x = middle.x + (toX === 0 ? along : (toX * MOSS_DEPTH) / 2);
        const y = middle.y + (toY === 0 ? along : (toY * MOSS_DEPTH) / 2);
        if (!stage.camera.sees(x, y, TILE)) continue;
        const isDented = age < squash.seconds && Math.hypot(dent.x - x, dent.y - y) < TILE;
        const frame = isDented ? squash.at(age) : art.actors.frame(CELLS[(cell * 3) % 4], view.elapsed + cell * 0.3);
        layers.pickups.draw(frame, x, y, STYLES[side]);
      }
    });
  });
}
