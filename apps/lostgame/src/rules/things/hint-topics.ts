import type { ControlName } from '../controls';

/** What each hint spot can teach, with the controls that its panel shows. Its words are `hint.<topic>`. */
export const HINT_CONTROLS = {
  move: ['left', 'right'],
  jump: ['jump'],
  attack: ['attack'],
  knock: ['attack'],
  aim: ['left', 'right', 'up', 'down'],
  aimPointer: [],
  aimDrag: ['attack'],
  aimStick: ['dash'],
  pip: ['attack'],
  volley: ['attack'],
  miss: [],
  objective: [],
  edge: [],
  drop: ['down', 'jump'],
  spikes: ['jump'],
  pogo: ['down', 'attack'],
  crates: ['attack'],
  boulder: ['attack'],
  bridge: [],
  bolt: ['skill'],
  boltUp: ['up', 'skill'],
  bank: [],
  airAim: ['jump', 'attack'],
  checkpoint: [],
  dash: ['dash'],
  ice: [],
  magnet: ['skill'],
  switchSkill: ['switch'],
  seesaw: [],
  moving: [],
  crumbling: [],
  bumper: [],
  reflect: ['attack'],
  wallJump: ['jump'],
  rewind: ['skill'],
  swap: ['skill'],
  updraft: [],
  orbit: [],
  gate: ['attack'],
  guards: ['attack'],
  melt: [],
  ore: ['attack'],
  moss: [],
  mirror: ['attack'],
  rift: [],
  iron: [],
  plate: [],
  numbered: [],
  chain: [],
  shield: [],
  shell: [],
  gulp: [],
  thief: [],
  frozen: [],
  shieldReturn: [],
  blast: [],
  burning: ['dash'],
  starOnly: [],
  edgeOnly: [],
} as const satisfies Record<string, readonly ControlName[]>;

export type HintTopic = keyof typeof HINT_CONTROLS;

/** The skill that must be chosen for a topic's controls to do what it says. */
export const SKILL_TAUGHT: Partial<Record<HintTopic, string>> = {
  bolt: 'bolt',
  boltUp: 'bolt',
  magnet: 'magnet',
  rewind: 'rewind',
  swap: 'swap',
};

export function isHintTopic(name: string): name is HintTopic {
  return Object.hasOwn(HINT_CONTROLS, name);
}
