// What each event sounds like. The names are those in public/sound/effects.json.
import { Grabbed, RigidImpact, type View } from '@lostgame/engine';
import { createAudio } from '@lostgame/engine/audio';
import { warmthOf } from './rules/lamp';
import { Lit, Piece, Splashed, Turned } from './rules/state';

const KNOCKS: Record<string, string> = { stone: 'thud', lamp: 'clink', buoy: 'boing' };
/** The lamp chimes up this scale as it warms. */
const CHIMES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

export const audio = createAudio({ folder: 'sound' });

export function playSounds(view: View): void {
  const { world } = view;
  audio.playMusic('harbour');
  view.on(Grabbed, () => audio.play('lift'));
  view.on(Turned, () => audio.play('turn'));
  view.on(Lit, () => audio.play('lit'));
  view.on(Splashed, ({ speed }) => audio.play('splash', { volume: Math.min(1, Math.abs(speed) / 500) }));
  view.on(RigidImpact, ({ entity, speed }) => {
    const kind = world.has(entity, Piece) ? world.get(entity, Piece).kind : '';
    audio.play(KNOCKS[kind] ?? 'knock', { volume: Math.min(1, 0.2 + speed / 400) });
  });

  let [chimed, wasRewinding] = [0, false];
  view.system('present', function chime(): void {
    const due = Math.floor(warmthOf(world) * (CHIMES.length + 1));
    if (due > chimed && due <= CHIMES.length) audio.play('chime', { rate: CHIMES[due - 1] });
    if (world.rewinding && !wasRewinding) audio.play('undo');
    [chimed, wasRewinding] = [due, world.rewinding];
  });
}
