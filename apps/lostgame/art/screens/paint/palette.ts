// Every ramp runs dark to light and shifts hue on the way: shadows lean violet, lights lean yellow.
import { ramp } from '@lostgame/pipeline/art';

export type Ramp = readonly number[];

export const INK = 0x0a0817;
export const NIGHT: Ramp = ramp('0a0817 141029 1f1840 2e2158 452a70 683583 9a4590 d0668e f59b8b ffd3a0');
export const DAWN: Ramp = ramp('0a0817 161538 232456 39337a 5f4394 95529c d0668e f58f7f ffbf80 ffe6a3 fffbe8');
export const DEEP: Ramp = ramp('0a0817 0f0f28 151a3d 1c2857 27407a 3a649e 6597c2 a9d3e6 f0fbff');
export const ROCK: Ramp = ramp('0a0817 120d1c 2a1b2e 47293a 6b3c40 955846 c58552 f0bd78');
export const SLATE: Ramp = ramp('0a0817 141029 211c3d 332e57 4d4877 726f9c a5a3c6 dcdcef');
export const TIMBER: Ramp = ramp('1c1020 35192a 552a2e 7a4032 a35f3a cf8a4a f2bd72');
export const BRASS: Ramp = ramp('35192a 6b3430 a55a2c d98b2f ffb93e ffe682 fffbe8');
export const STEEL: Ramp = ramp('141029 2b2a4d 47507a 7080a6 a5b6d1 dce8f2 ffffff');
export const FIRE: Ramp = ramp('3d1230 7a1f3d c93a3a f2722e ffb23e ffe682 fffbe8');
export const EMBER: Ramp = ramp('0a0817 170a1c 2a0e26 47132f 7a1f3d b03238 e85f2e ffb23e ffe682');
export const CRYSTAL: Ramp = ramp('0e2140 123a5c 17698a 22a7b5 62e3d3 d2fff0 ffffff');
export const MOSS: Ramp = ramp('0f1f2a 173b3a 22664a 46a055 a3d95e e6f59a');
export const ICE: Ramp = ramp('0a0817 121638 1d2b5e 2e4c8c 4a7bbd 80b0e3 c2e0f7 f4fbff');
export const CLOTH: Ramp = ramp('141438 222a6b 3048a3 4672d6 6fa2f0 b8d8ff');
export const SCARF: Ramp = ramp('3d1230 7a1f3d b52f3c e4503f ff8a5c');
export const SKIN: Ramp = ramp('6b3440 b8625a e8956f ffc496 ffe6c2');
export const LINEN: Ramp = ramp('3b2c52 7d6a8f bfa9b5 efdcc8 fffbe8');
export const HAIR: Ramp = ramp('35192a 6b2c2a a34a2a d4743a f5a85a');
export const HELMET: Ramp = ramp('4a2328 8c4f22 cf8a22 f5c02e ffe35e fffbe8');
export const LAMPLIGHT = 0xffb45a;
