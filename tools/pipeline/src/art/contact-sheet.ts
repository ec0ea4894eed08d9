// Shows built art enlarged, one animation to a row. It reads the built files, so it shows overrides too.

import { existsSync, readFileSync } from 'node:fs';
import type { AtlasData } from './atlas';
import { type Colour, mix } from './colour';
import { decodePng } from './png';
import { Raster } from './raster';

/** What to show, and how. */
export interface SheetOptions {
  /** Shows the tags whose names contain any of these; all of them when empty. */
  filters: readonly string[];
  scale: number;
  ground: Colour;
}

/** A row wraps at this many pixels after enlarging. */
const WIDTH_LIMIT = 1900;
const MARGIN = 2;

function readPng(path: string): Raster {
  if (!existsSync(path)) throw new Error(`${path} does not exist: build the assets first`);
  return decodePng(readFileSync(path));
}

/** Cuts out a tag's frames, all to the one box that holds them, so that they stay in register. */
function cutFrames(image: Raster, frames: AtlasData['frames']): Raster[] {
  const boxes = frames.map((frame) => frame.spriteSourceSize);
  const left = Math.min(...boxes.map(({ x }) => x)) - MARGIN;
  const top = Math.min(...boxes.map(({ y }) => y)) - MARGIN;
  const width = Math.max(...boxes.map(({ x, w }) => x + w)) - left + MARGIN;
  const height = Math.max(...boxes.map(({ y, h }) => y + h)) - top + MARGIN;
  return frames.map(({ frame, spriteSourceSize: box }) =>
    new Raster(width, height).blit(image.crop(frame.x, frame.y, frame.w, frame.h), box.x - left, box.y - top),
  );
}

function readRows(base: string, filters: readonly string[]): [string, Raster[]][] {
  const image = readPng(`${base}.png`);
  if (!existsSync(`${base}.json`)) return [[base, [image]]];
  const { frames, meta }: AtlasData = JSON.parse(readFileSync(`${base}.json`, 'utf8'));
  const tags = meta.frameTags.filter(({ name }) => filters.length === 0 || filters.some((part) => name.includes(part)));
  if (tags.length === 0) throw new Error(`${base}.json has no tag that contains ${filters.join(' or ')}`);
  return tags.map(({ name, from, to }) => [name, cutFrames(image, frames.slice(from, to + 1))]);
}

/** Draws the atlas or image at `base` (a path without an extension), and lists the tags on each row. */
export function contactSheet(
  base: string,
  { filters, scale, ground }: SheetOptions,
): { sheet: Raster; rows: string[] } {
  const limit = WIDTH_LIMIT / scale;
  const placed: { frame: Raster; x: number; y: number }[] = [];
  const rows: string[][] = [[]];
  let [x, y, right, bottom] = [0, 0, 0, 0];
  const startRow = (): void => {
    if (x === 0) return;
    [x, y] = [0, bottom + 1];
    rows.push([]);
  };
  for (const [name, frames] of readRows(base, filters)) {
    // Short animations share a row, or a sheet of icons would be one tall column.
    if (x + frames.length * (frames[0].width + 1) > limit) startRow();
    rows[rows.length - 1].push(name);
    for (const frame of frames) {
      if (x + frame.width > limit) startRow();
      placed.push({ frame, x, y });
      right = Math.max(right, x + frame.width);
      bottom = Math.max(bottom, y + frame.height);
      x += frame.width + 1;
    }
    x += MARGIN * 2;
  }
  const sheet = new Raster(right, bottom).fill(mix(ground, 0, 0.5));
  for (const { frame, x, y } of placed) sheet.rect(x, y, frame.width, frame.height, ground).blit(frame, x, y);
  return { sheet: sheet.scale(scale), rows: rows.map((names) => names.join(', ')) };
}
