/** As in the game, cyan is a formation, orange a star and magenta the edge. */
export const COLOURS = {
  ...{ air: 0x171a2b, rock: 0x59607d, ice: 0x9fd4ea, secret: 0x453a63, thin: 0xb58a54, spikes: 0xe5484d },
  ...{ edge: 0x6b1f5c, route: 0xffffff, pip: 0xff9ec7, track: 0xa3d95e, platform: 0x6f9a45, prop: 0xc98f4e },
  ...{ body: 0xf07f6a, thing: 0xd9dcef, coin: 0xffe566, formation: 0x62e3d3, star: 0xff9a2e, ruler: 0x9aa0bf },
  ...{ ore: 0x8a6a3c, moss: 0x3fd160, mirror: 0xe8f2ff, rift: 0xa98bff, plate: 0xe0c068 },
};
