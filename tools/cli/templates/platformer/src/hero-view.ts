// Draws the hero from any Aseprite sheet: it finds the nearest tags, and stands the picture on the hero's feet.
import { Body, Platformer, Position, type Sheet, type View } from '@lostgame/engine';
import type { Frame, Layer } from '@lostgame/engine/render';
import { Hero } from './rules';

/** For each pose, the tags that can show it, best first. */
const TAGS = {
  idle: [/^idle$/i, /(idle|stand).*right/i, /idle|stand/i],
  run: [/^run$/i, /(run|walk).*right/i, /run|walk|move/i, /idle|stand/i],
  jump: [/jump|air/i, /(run|walk).*right/i, /run|walk/i],
  fall: [/fall/i, /jump|air/i, /(run|walk).*right/i, /run|walk/i],
};

type Pose = keyof typeof TAGS;

function tagFor({ names }: Sheet, pose: Pose): string {
  return TAGS[pose].map((pattern) => names.find((name) => pattern.test(name))).find(Boolean) ?? names[0];
}

export function drawHero(view: View, layer: Layer, sheet: Sheet<Frame>, tile: number): void {
  const tags = {
    idle: tagFor(sheet, 'idle'),
    run: tagFor(sheet, 'run'),
    jump: tagFor(sheet, 'jump'),
    fall: tagFor(sheet, 'fall'),
  };
  const standing = sheet.frame(tags.idle);
  // A picture much larger or smaller than the tiles is brought nearer their size.
  const size = Math.max(1, standing.height) / tile;
  const scale = size > 3 ? 2 / size : Math.max(1, Math.floor(1 / size));
  const soles = (standing.offsetY + standing.height) * scale;
  let shown = { tag: '', since: 0 };
  view.system('draw', function hero(): void {
    view.world.each([Body, Platformer, Hero, Position], (body, { facing, move }, _hero, _position, entity) => {
      const tag = tags[body.grounded ? (move === 0 ? 'idle' : 'run') : body.vy < 0 ? 'jump' : 'fall'];
      if (tag !== shown.tag) shown = { tag, since: view.elapsed };
      const feet = view.y(entity) + body.height / 2 + body.footGap;
      layer.draw(sheet.frame(tag, view.elapsed - shown.since), view.x(entity), feet - soles, {
        flipX: facing < 0,
        scale,
      });
    });
  });
}
