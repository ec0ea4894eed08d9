// Cuts a rectangle as a stone cuts glass: cracks run out from the point of impact, and rings join them.

export type Corner = readonly [x: number, y: number];

export interface Shard {
  readonly corners: readonly Corner[];
  /** 0 at the impact, 1 in the outermost ring. */
  readonly distance: number;
}

const CRACKS = 11;
/** As fractions of the rectangle's diagonal. The last lies outside it, wherever the impact is. */
const RINGS = [0, 0.08, 0.19, 0.34, 1.4];

/** Shards that cover a `width` by `height` rectangle with no gap. The outer ones reach past its edges. */
export function cutShards(width: number, height: number, impact: Corner, random: () => number): Shard[] {
  const diagonal = Math.hypot(width, height);
  const cracks = Array.from({ length: CRACKS }, (_, crack) => {
    const heading = crack + random() * 0.5;
    return RINGS.map((ring): Corner => {
      const angle = ((heading + random() * 0.25) / CRACKS) * 2 * Math.PI;
      const radius = ring * diagonal * (0.8 + random() * 0.4);
      return [impact[0] + Math.cos(angle) * radius, impact[1] + Math.sin(angle) * radius];
    });
  });
  return cracks.flatMap((crack, index) => {
    const next = cracks[(index + 1) % CRACKS];
    return RINGS.slice(1).map((_, ring) => ({
      corners: [crack[ring], crack[ring + 1], next[ring + 1], next[ring]],
      distance: ring / (RINGS.length - 2),
    }));
  });
}
