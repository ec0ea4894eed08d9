// The sounds, shakes, splinters and notes that answer what the Wyrm does.
import { type Point, Position, type Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { BossChanged, BossWounded } from '../../../rules/bosses/fight';
import { WyrmStruck } from '../../../rules/bosses/wyrm/attacks';
import { SEGMENTS, segmentsOf } from '../../../rules/bosses/wyrm/body';
import { MirrorRung, PipWhirled } from '../../../rules/bosses/wyrm/chase';
import { MirrorCracked } from '../../../rules/bosses/wyrm/cracks';
import { type Act, starOf, Wyrm, WyrmActed } from '../../../rules/bosses/wyrm/lair';
import { bossOf, PHASES } from '../../../rules/state/boss';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { mirrorsAwake } from './body';
import { COLOURS, GLASS, MOTES } from './colours';

export type WyrmEffect =
  `wyrm-${'roar' | 'yelp' | 'inhale' | 'breath' | 'glint' | 'shatter' | 'chomp' | 'note' | 'song'}`;

const ACT_SOUNDS: Partial<Record<Act, WyrmEffect>> = {
  roar: 'wyrm-roar',
  rear: 'wyrm-inhale',
  lunge: 'wyrm-yelp',
  inhale: 'wyrm-inhale',
  bitten: 'wyrm-chomp',
  thrash: 'wyrm-roar',
  dance: 'wyrm-song',
};
const ACT_SHAKES: Partial<Record<Act, number>> = { roar: 9, breathe: 3, bitten: 7 };
const STRIKE_SOUNDS = { glint: 'wyrm-glint', icicle: 'wyrm-shatter', lunge: 'wyrm-chomp' } as const;
/** Semitones from D for each mirror in turn: up the pentatonic scale, which fits all of the music. */
const TUNE = [-10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16];
/** A note's seconds in the air, and its rise in pixels. */
const NOTE = { seconds: 1, rise: 34 };
/** Ticks between the gusts of a breath, and between the notes of her dance. */
const BEATS: Partial<Record<Act, number>> = { breathe: 22, dance: 12 };

export function respondToWyrm({ view, world, effects, layers, stage, audio }: ViewContext, sheet: Sheet<Frame>): void {
  let notes: (Point & { readonly from: number })[] = [];
  let [awake, lastBeat] = [mirrorsAwake(world), -1];
  const placeOf = (index: number): Point => world.get(segmentsOf(world)[index], Position);
  const showNote = ({ x, y }: Point): number => notes.push({ x, y, from: view.elapsed });
  const sound = (note: number, volume: number): void => {
    audio.play('wyrm-note', { rate: 2 ** (TUNE[note] / 12), volume });
  };
  function shatter(at: Point, count: number): void {
    effects.sound('wyrm-shatter', at);
    layers.effects.emit({ ...GLASS, size: [2, 4], speed: [70, 300], life: [0.5, 1] }, at.x, at.y, { count });
  }

  view.on(WyrmActed, (at) => {
    const [effect, shake] = [ACT_SOUNDS[at.act], ACT_SHAKES[at.act]];
    if (effect) effects.sound(effect, at);
    if (shake) stage.camera.shake(shake, 0.09 * shake);
    if (at.act === 'bitten') effects.sound('wyrm-yelp', at);
    if (at.act === 'bitten' || at.act === 'roar') effects.play('fx/ring-big', at.x, at.y, { tint: COLOURS.frost });
  });
  view.on(WyrmStruck, (at) => {
    effects.sound(STRIKE_SOUNDS[at.kind], at);
    layers.effects.emit(at.kind === 'glint' ? { ...GLASS, colours: MOTES.colours } : GLASS, at.x, at.y, { count: 22 });
    stage.camera.shake(at.kind === 'lunge' ? 6 : 2, 0.2);
  });
  view.on(BossWounded, (at) => {
    effects.sound('wyrm-yelp', at);
    shatter(at, 36);
  });
  view.on(BossChanged, ({ state, phase }) => {
    if (state === 'putt') shatter(starOf(world.get(bossOf(world), Wyrm)), phase === PHASES - 1 ? 110 : 20);
  });
  view.on(MirrorCracked, (at) => {
    effects.sound('wyrm-shatter', at, 0.35);
    effects.play('fx/ring', at.x, at.y, { tint: COLOURS.gleam });
  });
  view.on(PipWhirled, ({ x, y, caught }) => {
    audio.play(caught ? 'wyrm-breath' : 'ui-denied');
    effects.play('fx/ring', x, y, { tint: INK.pip });
  });
  view.on(MirrorRung, (at) => {
    if (!at.fresh) return effects.sound('boss-clank', at, 0.3);
    sound(at.note, 1);
    audio.duck(0.5, 0.5);
    showNote(at);
    effects.play('fx/ring', at.x, at.y, { tint: COLOURS.gleam });
  });

  view.system('present', function keepTime(): void {
    const { act, ticks, toX, toY } = world.get(bossOf(world), Wyrm);
    if (awake < mirrorsAwake(world)) {
      awake = mirrorsAwake(world);
      const { x, y } = placeOf(SEGMENTS - awake);
      sound(awake - 1, 0.5);
      effects.play('fx/ring', x, y, { tint: COLOURS.frost });
    }
    const beat = BEATS[act] ? Math.floor(ticks / BEATS[act]) : -1;
    if (beat > lastBeat && act === 'breathe') effects.sound('wyrm-breath', { x: toX, y: toY });
    if (beat > lastBeat && act === 'dance') showNote(placeOf((beat * 5) % SEGMENTS));
    lastBeat = beat;
  });
  view.system('draw', function drawNotes(): void {
    notes = notes.filter(({ from }) => view.elapsed - from < NOTE.seconds);
    for (const { x, y, from } of notes) {
      const age = (view.elapsed - from) / NOTE.seconds;
      const alpha = Math.min(1, 3 * (1 - age));
      layers.labels.draw(sheet.frame('note'), x + 4 * Math.sin(age * 7), y - 14 - NOTE.rise * age, { alpha });
    }
  });
}
