export const LANDMARKS = [
  'lighthouse',
  'locomotive',
  'houses',
  'whale',
  'crane',
  'mirrors',
  'furnace',
  'orrery',
  'heart',
] as const;
export type LandmarkName = (typeof LANDMARKS)[number];

/** A large picture behind the play. Only the view reads it. */
export interface Landmark {
  readonly name: LandmarkName;
  /** The column and row of the open cell that the middle of its foot stands in. */
  readonly at: readonly [number, number];
}
