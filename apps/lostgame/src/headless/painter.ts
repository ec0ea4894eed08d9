// A level as it is at its first tick, things and all, painted in Node.

import { Attractor, Body, Platform, Position, RigidBody, type WorldReader } from '@lostgame/engine';
import type { Raster } from '@lostgame/pipeline/art';
import { Enemy } from '../rules/enemies/enemy';
import type { Level, ThemeNumber } from '../rules/level/level';
import { themeNumber } from '../rules/level/level';
import { createRun } from '../rules/run/create-run';
import { Hero } from '../rules/state/hero';
import { Springy } from '../rules/things/bumper';
import { Checkpoint } from '../rules/things/checkpoint';
import { Formation } from '../rules/things/formation-state';
import { Gate } from '../rules/things/gate';
import { Hint } from '../rules/things/hint';
import { Lift } from '../rules/things/lift';
import { Pickup } from '../rules/things/pickups';
import { Crumbling, Shuttle } from '../rules/things/platforms';
import { Plank, Prop, SeeSaw } from '../rules/things/props';
import { Switch } from '../rules/things/switch';
import { Updraft } from '../rules/things/updraft';
import { TILE } from '../rules/tuning';
import type { Spot } from '../view/scenery/decoration';
import { dressingOf } from '../view/scenery/dressing-of';
import {
  type PaintedAtlas,
  paintLevel,
  paintSprite,
  readAtlas,
  readThemePictures,
  type ThemePictures,
} from './paint-level';

type Put = (tag: string, x: number, y: number, flipX?: boolean) => void;

const STAR_RING = 0xffb23e;

function putFurniture(world: WorldReader, put: Put): void {
  const across = (x: number, width: number): number[] =>
    Array.from({ length: Math.round(width / TILE) }, (_, index) => x - width / 2 + (index + 0.5) * TILE);
  world.each([Lift, Position], (_, { x, y }) => put('lift/closed', x, y));
  world.each([Checkpoint, Position], (_, { x, y }) => put('checkpoint/unlit', x, y));
  world.each([Hint, Position], (_, { x, y }) => put('signpost', x, y));
  world.each([Plank, Position], (_, { x, y }) => put('bridge/plank', x, y));
  world.each([SeeSaw, Position], (_, { x, y }) => {
    for (const tag of ['seesaw/beam', 'seesaw/pivot']) put(tag, x, y);
  });
  world.each([Prop, RigidBody, Position], ({ kind }, _, { x, y }) => put(kind, x, y));
  world.each([Springy, Position], (_, { x, y }) => put('bumper/idle', x, y));
  world.each([Switch, Position], (_, { x, y }) => put('switch/off', x, y));
  world.each([Shuttle, Platform, Position], (_, { width, height }, { x, y }) => {
    for (const at of across(x, width)) put('moving/middle', at, y - height / 2);
  });
  world.each([Crumbling, Platform, Position], (_, { width, height }, { x, y }) => {
    for (const at of across(x, width)) put('crumbling/whole', at, y - height / 2);
  });
  world.each([Gate, Position], ({ width, height }, { x, y }) => {
    for (const left of across(x, width)) for (const top of across(y, height)) put('gate/segment', left, top);
  });
  world.each([Updraft, Position], ({ width, height }, { x, y }) => {
    for (const at of across(x, width)) {
      put('updraft/vent', at, y);
      for (let up = TILE; up < height; up += 2 * TILE) put('updraft/streak', at, y - up);
    }
  });
}

function putActors(world: WorldReader, put: Put): void {
  world.each([Pickup, Position], ({ kind, index }, { x, y }) => {
    put(kind === 'relic' ? `pickup/relic-${index + 1}` : `pickup/${kind}`, x, y);
  });
  world.each([Enemy, Body, Position], ({ kind, facing }, { height, gravity }, { x, y }) => {
    put(`${kind}/idle`, x, gravity === 0 ? y : y + height / 2, facing < 0);
  });
  world.each([Hero, Body, Position], (_, { height }, { x, y }) => put('hero/idle', x, y + height / 2));
  world.each([Formation, Position], (_, { x, y }) => put('formation/idle', x, y));
  world.each([Attractor, Position], (_, { x, y }) => put('star/idle', x, y));
}

/** Draws a dotted circle. */
export function dotCircle(picture: Raster, x: number, y: number, radius: number, colour: number): void {
  const dots = Math.round(radius);
  for (let dot = 0; dot < dots; dot++) {
    const angle = (dot / dots) * 2 * Math.PI;
    picture.rect(Math.round(x + Math.cos(angle) * radius), Math.round(y + Math.sin(angle) * radius), 2, 2, colour);
  }
}

/** Returns a function that paints one camera view of a level or, with no camera, all of it with its secrets open. */
export function createPainter(builtArt: string): (level: Level, camera?: Spot) => Raster {
  const actors = ['actors', 'actors-2', 'actors-3'].map((name) => readAtlas(builtArt, `${name}.json`));
  const stages = new Map<ThemeNumber, ThemePictures>();
  return (level: Level, camera?: Spot): Raster => {
    const pictures = stages.get(themeNumber(level.theme)) ?? readThemePictures(builtArt, themeNumber(level.theme));
    stages.set(themeNumber(level.theme), pictures);
    const world = createRun(level);
    const atlasOf = (tag: string): PaintedAtlas =>
      actors.find(({ sheet }) => sheet.tags.some(({ name }) => name === tag)) ?? pictures.atlas;
    const putOn =
      (picture: Raster, corner: Spot): Put =>
      (tag: string, x: number, y: number, flipX?: boolean): void =>
        paintSprite(picture, atlasOf(tag), { tag, x: x - corner.x, y: y - corner.y, flipX });
    const picture = paintLevel(dressingOf(level), pictures, {
      camera,
      showSecrets: !camera,
      drawActors: (lit, corner) => putFurniture(world, putOn(lit, corner)),
    });
    const corner = camera ?? { x: 0, y: 0 };
    world.each([Attractor, Position], ({ radius }, { x, y }) => {
      dotCircle(picture, x - corner.x, y - corner.y, radius, STAR_RING);
    });
    putActors(world, putOn(picture, corner));
    return picture;
  };
}
