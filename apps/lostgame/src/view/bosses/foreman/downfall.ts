// The Foreman's end: the rig blows up, he is knocked into a ball, and the star spits him out to surrender.
import { Ball, hypot, lerp, Position, type Sheet, TICK_SECONDS } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { foreman } from '../../../rules/bosses/foreman/foreman';
import { placeOn, Rig, RigActed } from '../../../rules/bosses/foreman/rig';
import { Boss, bossOf, PHASES } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import { Formation } from '../../../rules/things/formation-state';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { type Cloud, createBeat, TINTS } from './clouds';

/** Each piece: where it was on the rig, its px/s forward and up, and its turns a second. */
const SCRAP = [
  { name: 'drill', along: 50, up: 27, forward: 150, rise: 330, spin: 1.2 },
  { name: 'plough', along: 28, up: 32, forward: 70, rise: 400, spin: -0.8 },
  { name: 'firebox', along: -44, up: 38, forward: -40, rise: 340, spin: 2 },
  { name: 'chimney', along: -32, up: 80, forward: 30, rise: 420, spin: 1.6 },
  { name: 'wheel', along: 19, up: 12, forward: 240, rise: 260, spin: 3 },
  { name: 'wheel', along: 2, up: 10, forward: 120, rise: 460, spin: -3 },
];
/** px/s², and the seconds after which every piece has fallen off the screen. */
const SCRAP_FALL = { gravity: 700, seconds: 2 };
/** Ticks of the defeat: he leaves the star, lands, and gets his hat back on his head. */
const DEFEAT = { spat: 56, landed: 104, hatted: 160 };
/** Pixels from the floor to his hat as he sits. */
const HAT_HEIGHT = 45;

function showExplosions(context: ViewContext, sheet: Sheet<Frame>, cloud: Cloud): void {
  const { view, world, effects, layers, stage } = context;
  const [blastBeat, smokeBeat] = [createBeat(context), createBeat(context)];
  view.on(RigActed, ({ act, x, y }) => {
    if (act !== 'wreck') return;
    for (const along of [-44, 0, 44]) cloud('blast', { x: x + along, y }, { scale: 2, vx: along, vy: -30 });
    effects.sound('boss-break', { x, y });
    effects.flash(x, y, 420, INK.paper, 0.8);
    effects.play('fx/ring-big', x, y, { tint: INK.paper, scale: 2 });
    layers.effects.emit({ ...PARTICLES.sparks, speed: [120, 420], life: [0.4, 1] }, x, y, { count: 90 });
  });
  view.system('draw', function drawWreck(): void {
    const { state, phase, ticks: stateTicks } = world.get(bossOf(world), Boss);
    const { act, ticks, facing, floor } = world.get(bossOf(world), Rig);
    if (state === 'stagger' && blastBeat(phase === PHASES - 1 ? 16 - stateTicks / 14 : 18)) {
      const at = placeOn(world, ((world.time * 37) % 100) - 56, 14 + ((world.time * 23) % 50));
      cloud('blast', at);
      effects.sound('foreman-thud', at);
      stage.camera.shake(3, 0.2);
    }
    if (act !== 'wreck') return;
    layers.actors.draw(sheet.frame('rig/wreck'), placeOn(world, 0, 0).x, floor, { flipX: facing < 0 });
    if (smokeBeat(14))
      cloud('smoke', placeOn(world, ((world.time * 37) % 50) - 40, 34), { tint: TINTS.soot, vx: 8, vy: -46 });
    const age = ticks * TICK_SECONDS;
    for (const { name, along, up, forward, rise, spin } of age < SCRAP_FALL.seconds ? SCRAP : []) {
      const { x, y } = placeOn(world, along + forward * age, up + (rise - (SCRAP_FALL.gravity * age) / 2) * age);
      layers.effects.draw(sheet.frame(`scrap/${name}`), x, y, {
        flipX: facing < 0,
        rotation: spin * age * 2 * Math.PI,
      });
    }
  });
}

/** He is the last formation, and is drawn over it. */
function drawBall({ view, world, layers }: ViewContext, sheet: Sheet<Frame>): void {
  const { state, phase, formation } = world.get(bossOf(world), Boss);
  if (state !== 'putt' || phase !== PHASES - 1) return;
  const { state: life } = world.get(formation, Formation);
  const { vx, vy } = world.get(formation, Ball);
  if (life !== 'loose' && life !== 'homing') return;
  const frame = sheet.frame(life === 'homing' || hypot(vx, vy) > 30 ? 'mole/roll' : 'mole/ball', view.elapsed);
  layers.effects.draw(frame, view.x(formation), view.y(formation), { flipX: vx < 0 });
}

function showSurrender(context: ViewContext, sheet: Sheet<Frame>, cloud: Cloud): void {
  const { view, world, art, effects, layers, stage } = context;
  const trailBeat = createBeat(context);
  let before = Infinity;
  let landingX: number | undefined;
  view.system('draw', function drawSurrender(): void {
    const boss = world.get(bossOf(world), Boss);
    const ticks = boss.state === 'defeat' ? boss.ticks : boss.state === 'gone' ? foreman.ticks.defeat + boss.ticks : -1;
    const last = before;
    const reaches = (moment: number): boolean => last < moment && ticks >= moment;
    before = ticks;
    if (ticks < DEFEAT.spat) return;
    const { floor, left, right } = world.get(bossOf(world), Rig);
    const star = world.get(boss.formation, Position);
    const heroX = world.get(heroOf(world), Position).x;
    const middle = (left + right) / 2;
    // In the middle of the arena, unless she stands there.
    landingX ??= Math.abs(heroX - middle) < 60 ? middle + (heroX < middle ? 64 : -64) : middle;
    const share = Math.min(1, (ticks - DEFEAT.spat) / (DEFEAT.landed - DEFEAT.spat));
    const at = { x: lerp(star.x, landingX, share), y: lerp(star.y + 20, floor, share * (2 * share - 1)) };
    const flipX = heroX < landingX;
    if (reaches(DEFEAT.spat)) effects.sound('foreman-yelp', at);
    if (share < 1 && trailBeat(4)) cloud('smoke', at, { tint: TINTS.soot });
    if (reaches(DEFEAT.landed)) {
      effects.sound('foreman-thud', at);
      stage.camera.shake(5, 0.25);
      for (const vx of [-60, 60]) cloud('smoke', { x: at.x + vx / 4, y: floor - 4 }, { tint: TINTS.dust, vx });
    }
    if (reaches(DEFEAT.hatted)) effects.sound('boss-clank', at);
    const [mood, since] =
      share < 1 ? ['fall', 0] : ticks < DEFEAT.hatted ? ['sit', DEFEAT.landed] : ['flag', DEFEAT.hatted];
    const squash = 0.3 * Math.exp(-(ticks - since) / 4);
    const scale = Math.min(1, 0.3 + 3 * share);
    const style = { flipX, scaleX: scale * (1 + squash), scaleY: scale * (1 - squash) };
    layers.actors.draw(sheet.frame(`mole/${mood}`, view.elapsed), at.x, at.y, style);
    if (mood !== 'sit') return;
    layers.effects.draw(art.actors.frame('status/stunned', view.elapsed), at.x, floor - HAT_HEIGHT - 12);
    const early = DEFEAT.hatted - ticks;
    layers.actors.draw(sheet.frame('mole/hat'), at.x, floor - HAT_HEIGHT - 6 * early, { flipX, rotation: early * 0.2 });
  });
}

export function downfallView(context: ViewContext, sheet: Sheet<Frame>, cloud: Cloud): void {
  showExplosions(context, sheet, cloud);
  showSurrender(context, sheet, cloud);
  context.view.system('draw', function drawCurledUp(): void {
    drawBall(context, sheet);
  });
}
