// Plain shapes for whatever has no art yet, so that a game can be played before it is drawn.
import { Sprite } from '../assets/sprite';
import type { TileMap, Tileset } from '../assets/tile-map';
import type { Entity } from '../core/entity';
import { Position } from '../core/position';
import type { View } from '../core/view';
import { Ball, Body, Platform, RigidBody } from '../physics/components';
import { Sensor } from '../physics/sensors';
import { createCanvas2d } from '../render/canvas-2d';
import { type Frame, imageFrame } from '../render/frame';
import type { Layer } from '../render/layer';

const ROCK = '#565f9c';
const HARMLESS = '#2f6f73';

function paintTile(context: CanvasRenderingContext2D, { tiles, tileWidth, tileHeight }: Tileset, id: number): void {
  const { kind, properties } = tiles.get(id) ?? { kind: '', properties: {} };
  const [left, right] = [id * tileWidth, (id + 1) * tileWidth];
  const collides = /^(solid|thin|slope-up|slope-down)$/.test(kind) || properties.solid === true;
  context.fillStyle = collides ? ROCK : HARMLESS;
  for (let x = left; x < right; x++) {
    const share =
      kind === 'slope-up' ? (right - 1 - x) / tileWidth : kind === 'slope-down' ? (x - left) / tileWidth : 0;
    context.fillRect(x, Math.round(share * tileHeight), 1, kind === 'thin' ? tileHeight / 4 : tileHeight);
  }
}

/** The map with an image for each tileset that has none, such as a text map's. The new images go into `images`. */
export function withPlainTiles(map: TileMap, images: Map<string, Frame>): TileMap {
  const tilesets = map.tilesets.map((tileset): Tileset => {
    const { firstGid, tileCount, tileWidth, tileHeight: height } = tileset;
    const width = tileCount * tileWidth;
    if (tileset.image || width * height === 0 || [...tileset.tiles.values()].some(({ image }) => image)) return tileset;
    const context = createCanvas2d(width, height);
    for (let id = 0; id < tileCount; id++) paintTile(context, tileset, id);
    const source = `plain tiles from ${firstGid}`;
    images.set(source, imageFrame(context.canvas));
    return { ...tileset, columns: tileCount, margin: 0, spacing: 0, image: { source, width, height } };
  });
  return { ...map, tilesets };
}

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
      if (shape === 'box') box(entity, width, height, 0xc08a55, angle);
      else box(entity, 2 * radius, 2 * radius, 0xc08a55, angle);
    });
    world.each([Body, Position], ({ width, height }, _, entity) => box(entity, width, height, 0xff7b72));
  });
}
