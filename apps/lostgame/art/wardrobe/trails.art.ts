import { defineAtlas } from '@lostgame/pipeline/art';
import { trails } from './trails';

export default defineAtlas(() =>
  Object.fromEntries(Object.entries(trails()).map(([name, frames]) => [name, { frames, loop: false }])),
);
