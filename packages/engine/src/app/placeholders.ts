// Plain shapes for entities that have no art yet, so that a game can be played before it is drawn.
import { Sprite } from '../assets/sprite';
import type { Entity } from '../core/entity';
import { Position } from '../core/position';
import type { View } from '../core/view';
import { Ball, Body, Platform, RigidBody } from '../physics/components';
import { Sensor } from '../physics/sensors';
import { createCanvas2d } from '../render/canvas-2d';
import { imageFrame } from '../render/frame';
import type { Layer } from '../render/layer';

/** Draws a box for each thing that collides or senses and has no `Sprite`. */
export function drawPlainBoxes(view: View, layer: Layer): void {
  const { world } = view;
  const context = createCanvas2d(1, 1);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 1, 1);
  const pixel = { ...imageFrame(context.canvas), offsetX: -0.5, offsetY: -0.5, pivotX: 0.5, pivotY: 0.5 };
  const box = (entity: Entity, scaleX: number, scaleY: number, tint: number, rotation = 0): void => {
    if (!world.has(entity, Sprite))
      layer.draw(pixel, view.x(entity), view.y(entity), { scaleX, scaleY, tint, rotation });
  };
  view.system('draw', function plainBoxes(): void {
    world.each([Sensor, Position], ({ width, height }, _, entity) => box(entity, width, height, 0xffd866));
    world.each([Platform, Position], ({ width, height }, _, entity) => box(entity, width, height, 0x8a93d4));
    world.each([Ball, Position], ({ radius }, _, entity) => box(entity, 2 * radius, 2 * radius, 0x62e3d3));
    world.each([RigidBody, Position], ({ shape, width, height, radius, angle }, _, entity) => {
      if (shape !== 'circle') box(entity, width, height, 0xc08a55, angle);
      else box(entity, 2 * radius, 2 * radius, 0xc08a55, angle);
    });
    world.each([Body, Position], ({ width, height }, _, entity) => box(entity, width, height, 0xff7b72));
  });
}
