// The sounds, shakes and debris that answer what the Foreman does.
import { BossWounded } from '../../../rules/bosses/fight';
import { Vaulted } from '../../../rules/bosses/foreman/bump';
import { RallyDropped, SWAT } from '../../../rules/bosses/foreman/rally';
import { type Act, placeOn, RIG, Rig, RigActed } from '../../../rules/bosses/foreman/rig';
import { RockBroke, RockLanded } from '../../../rules/bosses/foreman/rocks';
import { Boss, bossOf } from '../../../rules/state/boss';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { type Cloud, TINTS } from './clouds';

export type ForemanEffect =
  `foreman-${'rev' | 'charge' | 'crash' | 'steam' | 'laugh' | 'yelp' | 'thud' | 'vault' | 'swat'}`;

const ACT_SOUNDS: Partial<Record<Act, ForemanEffect>> = {
  arrive: 'foreman-crash',
  gloat: 'foreman-laugh',
  rev: 'foreman-rev',
  charge: 'foreman-charge',
  stuck: 'foreman-crash',
  reverse: 'foreman-steam',
  turn: 'foreman-steam',
  pound: 'foreman-crash',
  toss: 'foreman-thud',
  swat: 'foreman-swat',
  wreck: 'foreman-crash',
};
const ACT_SHAKES: Partial<Record<Act, number>> = { arrive: 9, stuck: 8, pound: 5, charge: 2, swat: 3, wreck: 10 };
const DEBRIS = { ...PARTICLES.chips, count: 44, speed: [80, 280], size: [2, 5], areaY: 22, life: [0.5, 1] } as const;

export function respondToForeman(context: ViewContext, cloud: Cloud): void {
  const { view, world, effects, layers, stage, audio } = context;
  function burstWall(x: number, height: number, outward: number): void {
    const { floor } = world.get(bossOf(world), Rig);
    for (let up = 8; up < height; up += 18) {
      layers.effects.emit(DEBRIS, x, floor - up, { count: 12 });
      cloud('smoke', { x, y: floor - up }, { tint: TINTS.dust, scale: 2, vx: outward * (70 - up / 2), vy: -20 });
    }
  }
  view.on(RigActed, ({ act, x, y }) => {
    const { facing, left, right } = world.get(bossOf(world), Rig);
    const [sound, shake] = [ACT_SOUNDS[act], ACT_SHAKES[act]];
    if (sound) effects.sound(sound, { x, y });
    if (shake) stage.camera.shake(shake, 0.06 * shake);
    if (act === 'arrive') burstWall(facing > 0 ? left : right, 110, facing);
    if (act === 'stuck') burstWall(facing > 0 ? right : left, 60, -facing);
    if (act === 'pound') {
      for (const along of [RIG.back, 0, 40])
        cloud('smoke', placeOn(world, along, 4), { tint: TINTS.dust, vx: facing * along, vy: -10 });
    }
    if (act !== 'swat') return;
    const at = placeOn(world, SWAT.along, SWAT.up);
    effects.play('fx/hit', at.x, at.y);
    effects.play('fx/ring', at.x, at.y, { tint: INK.pip });
  });
  view.on(BossWounded, (at) => {
    effects.sound('foreman-yelp', at);
    cloud('blast', at);
    layers.effects.emit({ ...DEBRIS, colours: [0xd5dcee, 0x9ba3c4, 0xb8983c] }, at.x, at.y, { count: 14 });
    const { phase, wounds, health } = world.get(bossOf(world), Boss);
    if (phase === 2) effects.pop(`${wounds}/${health}`, at.x, at.y - 40, INK.paper);
  });
  view.on(RallyDropped, () => audio.play('ui-denied'));
  view.on(Vaulted, (at) => {
    effects.sound('foreman-vault', at);
    effects.play('fx/ring', at.x, at.y, { tint: INK.paper });
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(RockLanded, (at) => {
    effects.sound('foreman-thud', at);
    stage.camera.shake(3, 0.15);
    for (const vx of [-36, 36]) cloud('smoke', { x: at.x + vx / 4, y: at.y + 6 }, { tint: TINTS.dust, vx, vy: -8 });
  });
  view.on(RockBroke, (at) => {
    effects.sound('ore-break', at, 0.6);
    layers.effects.emit({ ...DEBRIS, areaY: 6, speed: [50, 170] }, at.x, at.y, { count: 14 });
  });
}
