// What collides, at its true size, and the tracks along which things move.
import { Attractor, Body, Bumper, Cushion, Platform, Portal, Position, RigidBody, type World } from '@lostgame/engine';
import type { Colour, Point, Raster } from '@lostgame/pipeline/art';
import { Ice, Orbit, Ore, Plate, Shuttle } from 'lostgame/any-level';
import { COLOURS } from './plan-colours';

/** Pixels. */
const ORE_SIZE = 16;
const ARROW = 22;

function drawCushions(picture: Raster, world: World): void {
  world.each([Cushion, Position], ({ width, height, angle, absorbs }, { x, y }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const corner = (along: number, across: number): Point => [
      x + (along * width * cos - across * height * sin) / 2,
      y + (along * width * sin + across * height * cos) / 2,
    ];
    picture.polygon(
      [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
      absorbs ? COLOURS.moss : COLOURS.mirror,
    );
  });
}

/** Each has a stroke the way that a ball leaves it, and a dotted line to its twin. */
function drawRifts(picture: Raster, world: World): void {
  world.each([Portal, Position], ({ radius, angle, exit }, { x, y }, entity) => {
    const twin = world.get(exit, Position);
    if (entity < exit)
      picture.line(x, y, twin.x, twin.y, (atX, atY) => ((atX >> 1) % 4 === (atY >> 1) % 4 ? COLOURS.rift : undefined));
    picture.ellipse(x, y, radius, radius, COLOURS.rift).ellipse(x, y, radius - 3, radius - 3, COLOURS.air);
    picture.line(x, y, x + ARROW * Math.cos(angle), y + ARROW * Math.sin(angle), COLOURS.mirror);
  });
}

export function drawBodies(picture: Raster, world: World): void {
  const box =
    (colour: Colour) =>
    ({ width, height }: Record<'width' | 'height', number>, { x, y }: Record<'x' | 'y', number>): void =>
      void picture.rect(x - width / 2, y - height / 2, width - 1, height - 1, colour);
  world.each([Platform, Position], box(COLOURS.platform));
  world.each([Ice, Position], box(COLOURS.ice));
  world.each([Body, Position], box(COLOURS.body));
  world.each([RigidBody, Position], box(COLOURS.prop));
  world.each([Ore, Position], (_, at) => box(COLOURS.ore)({ width: ORE_SIZE, height: ORE_SIZE }, at));
  world.each([Plate, Position], ({ width }, { x, y }) => picture.rect(x - width / 2, y - 4, width, 4, COLOURS.plate));
  world.each([Bumper, Position], ({ radius }, { x, y }) => picture.ellipse(x, y, radius, radius, COLOURS.prop));
  drawCushions(picture, world);
  drawRifts(picture, world);
  world.each([Shuttle], ({ x, y, dx, dy }) => picture.line(x, y, x + dx, y + dy, COLOURS.track));
  world.each([Orbit], ({ x, y, radius }) => picture.dottedCircle(x, y, radius, COLOURS.track));
  world.each([Attractor, Position], ({ radius }, { x, y }) => picture.dottedCircle(x, y, radius, COLOURS.star));
}
