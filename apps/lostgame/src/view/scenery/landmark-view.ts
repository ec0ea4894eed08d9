import { approach, type Sheet, type View } from '@lostgame/engine';
import type { Frame, Layer, Stage } from '@lostgame/engine/render';
import type { Landmark } from '../../rules/level/landmark';
import { countLit, Star } from '../../rules/things/star-state';
import { POSES, type PutPart } from './landmark-poses';
import { TILE } from './terrain-grid';

/** A level's landmark with the atlas of its parts. */
export interface LandmarkArt extends Landmark {
  readonly sheet: Sheet<Frame>;
}

/** No part reaches farther than this from the foot, in pixels. */
const REACH = 440;
/** The seconds that it would take to go from no starlight to all of it. */
const KINDLE_SECONDS = 3;

/** Shows a landmark on `layer`. It holds its pose while `isStill`. */
export function landmarkView(
  view: View,
  stage: Stage,
  layer: Layer,
  { name, at, sheet }: LandmarkArt,
  isStill: () => boolean,
): void {
  const { world } = view;
  const [footX, footY] = [(at[0] + 0.5) * TILE, (at[1] + 1) * TILE];
  const litShare = (): number => countLit(world) / Math.max(1, world.rows(Star).length);
  let starlight = litShare();
  let seconds = 0;
  const put: PutPart = (tag, x, y, style) => layer.draw(sheet.frame(tag, seconds), footX + x, footY + y, style);
  view.system('draw', function drawLandmark(): void {
    if (!isStill()) seconds += view.seconds;
    starlight = approach(starlight, litShare(), view.seconds / KINDLE_SECONDS);
    if (stage.camera.sees(footX, footY, REACH)) POSES[name](put, seconds, starlight);
  });
}
