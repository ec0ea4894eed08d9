// Easing curves. They use only exact arithmetic and the engine's sine, so a tween in the simulation replays anywhere.
import { cos, sin } from '../core/maths';

type Curve = (t: number) => number;

/** How far `back` pulls away before it goes: about a tenth of the way. */
const BACK = 1.7;

/** Four arcs that grow, each half as long and a quarter as high as the next. The last is half an arc, to the top. */
function bounce(t: number): number {
  const along = t * 11;
  const start = along < 1 ? 0 : along < 3 ? 1 : along < 7 ? 3 : 7;
  const length = start + 1;
  return ((along - start) * (start + length - along)) / 16;
}

/** Each starts slowly, as its `In` form. */
const CURVES = {
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  quint: (t) => t * t * t * t * t,
  sine: (t) => 1 - cos((t * Math.PI) / 2),
  circle: (t) => 1 - Math.sqrt(1 - t * t),
  back: (t) => t * t * (t + BACK * (t - 1)),
  elastic: (t) => t * t * t * t * t * t * sin(t * 6.5 * Math.PI),
  bounce,
} satisfies Record<string, Curve>;

/** The name of an easing: `linear`, or a curve followed by `In`, `Out` or `InOut`, as in `quadOut`. */
export type Easing = 'linear' | `${keyof typeof CURVES}${'In' | 'Out' | 'InOut'}`;

function allEasings(): Map<string, Curve> {
  const easings = new Map<string, Curve>([['linear', (t) => t]]);
  for (const [name, curve] of Object.entries(CURVES)) {
    easings.set(`${name}In`, curve);
    easings.set(`${name}Out`, (t) => 1 - curve(1 - t));
    easings.set(`${name}InOut`, (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2));
  }
  return easings;
}

const EASINGS = /* @__PURE__ */ allEasings();

/** The share of the way that is covered at the share `t` of the time. It is 0 up to 0, and 1 from 1 on. */
export function ease(easing: Easing, t: number): number {
  const curve = EASINGS.get(easing);
  if (!curve) {
    const curves = Object.keys(CURVES).join(', ');
    throw new TypeError(`There is no easing "${easing}". Use linear, or one of ${curves} with In, Out or InOut.`);
  }
  return t <= 0 ? 0 : t >= 1 ? 1 : curve(t);
}
