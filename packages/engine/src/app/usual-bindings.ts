import { type Bindings, MOUSE, PAD } from '../input/bindings';

/** The keys and pad controls that players expect for actions of these names. */
const USUAL = /* @__PURE__ */ (() =>
  new Map([
    ['left', { keyboard: ['ArrowLeft', 'KeyA'], pad: [PAD.left, PAD.stickLeft] }],
    ['right', { keyboard: ['ArrowRight', 'KeyD'], pad: [PAD.right, PAD.stickRight] }],
    ['up', { keyboard: ['ArrowUp', 'KeyW'], pad: [PAD.up, PAD.stickUp] }],
    ['down', { keyboard: ['ArrowDown', 'KeyS'], pad: [PAD.down, PAD.stickDown] }],
    ['jump', { keyboard: ['Space', 'KeyZ'], pad: [PAD.south] }],
    ['attack', { keyboard: ['KeyX'], pad: [PAD.west] }],
    ['dash', { keyboard: ['KeyC', 'ShiftLeft'], pad: [PAD.east] }],
    ['click', { keyboard: [MOUSE.left], pad: [] }],
  ]))();

/** Bindings for actions with common names. Any other name is an error, since it could never be pressed. */
export function usualBindings<Name extends string>(names: readonly Name[]): Bindings<Name> {
  const controlsOf = (device: keyof Bindings, name: Name): readonly string[] => {
    const usual = USUAL.get(name);
    if (usual) return usual[device];
    throw new Error(
      `startGame has keys only for ${[...USUAL.keys()].join(', ')}. For "${name}", give it \`bindings\`.`,
    );
  };
  const bind = (device: keyof Bindings): Bindings<Name>['pad'] =>
    Object.fromEntries(names.map((name) => [name, controlsOf(device, name)])) as Bindings<Name>['pad'];
  return { keyboard: bind('keyboard'), pad: bind('pad') };
}
