// What the two ways of finding a tag's frames have in common.
import type { SheetTag } from '../sheet';
import type { FrameName, Strip } from './frame-names';

/** Where a frame of the sheet came from: which source file, and which frame of its timeline. */
export interface Origin {
  readonly file: number;
  readonly frame: number;
}

/** A tag's frames in one layer. */
export interface Clip {
  readonly tag: SheetTag;
  readonly frames: Strip;
}

export interface Reading {
  readonly clips: readonly Clip[];
  readonly origins: ReadonlyMap<FrameName, Origin>;
}

/** Throws an error that gives this cause. */
export type Refuse = (cause: string) => never;

export const ADVICE = 'Export with Split Tags, or put {tag} in the frames’ names';

export const lengthOf = ({ from, to }: SheetTag): number => to - from + 1;
export const overlap = (a: SheetTag, b: SheetTag): boolean => a.from <= b.to && b.from <= a.to;
export const contains = (a: SheetTag, b: SheetTag): boolean => a.from <= b.from && b.to <= a.to;
export const lastFrameOf = (tags: readonly SheetTag[]): number => tags.reduce((last, { to }) => Math.max(last, to), -1);
export const numbersOf = (strip: Strip): number[] => strip.map(({ number }, at) => number ?? at);

/** Aseprite lists a file's tags by first frame, the longer first. A tag that breaks this order starts another file. */
export function startsFile(tag: SheetTag, previous: SheetTag | undefined): boolean {
  if (!previous) return false;
  return tag.from === previous.from ? tag.to > previous.to || tag.name === previous.name : tag.from < previous.from;
}

/** Whether the tags start again over frames that an earlier tag has, as those of a second file do. */
export function restarts(tags: readonly SheetTag[]): boolean {
  return tags.some(
    (tag, at) => startsFile(tag, tags[at - 1]) && tags.slice(0, at).some((other) => overlap(tag, other)),
  );
}
