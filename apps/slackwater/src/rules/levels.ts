/** The harbours, in playing order. Each is `public/maps/<id>.tmj`, which also holds its name, hint and times. */
export const LEVELS = ['first-light', 'smugglers-cove', 'the-race', 'swing-gates', 'festival-night'] as const;

/** The name of a harbour's files. */
export type LevelId = (typeof LEVELS)[number];
