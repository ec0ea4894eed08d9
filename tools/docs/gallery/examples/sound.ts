// One sound file makes a xylophone. The game sends an event, and the view plays it.
// Click or drag across the bars. The browser allows sound after the first click.
import { clamp, createWorld, defineActions, defineEvent, defineResource } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAudio } from '@lostgame/engine/audio';

const audio = await loadAudio({ effects: { chime: { url: 'chime.wav', voices: 8 } } });
const SEMITONES = [-12, -10, -8, -5, -3, 0, 2, 4];
const COLOURS = [0xe04858, 0xf28c33, 0xffe27a, 0x7cc85a, 0x62e3d3, 0x3f88d0, 0x8558cc, 0xf080c0];

const controls = defineActions(['click'], { pointer: true });
const Mallet = defineResource('Mallet', () => ({ bar: -1 }));
const Rang = defineEvent<{ bar: number }>('Rang');
const world = createWorld();
world.system('think', () => {
  const [input, mallet] = [world.input(controls), world.resource(Mallet)];
  const at = input.pointer();
  const bar = at && input.held('click') ? clamp(Math.floor((at.x - 16) / 36), 0, 7) : -1;
  if (bar >= 0 && bar !== mallet.bar) world.emit(Rang, { bar });
  mallet.bar = bar;
});

const { view, layer } = await startGame({ world, controls, width: 320, height: 180 });
view.on(Rang, ({ bar }) => {
  audio.play('chime', { rate: 2 ** (SEMITONES[bar] / 12), pan: bar / 7 - 0.5 });
  layer.emit({ count: 24, life: 0.8, speed: [30, 90], size: 3, colours: [0xffffff, COLOURS[bar]] }, 34 + bar * 36, 90);
});
view.system('present', () => {
  COLOURS.forEach((colour, bar) => {
    const top = 24 + bar * 5 + 2 * Math.sin(world.time / 20 - bar);
    layer.rect(19 + bar * 36, top, 30, 132 - bar * 10, bar === world.resource(Mallet).bar ? 0xffffff : colour);
  });
});
