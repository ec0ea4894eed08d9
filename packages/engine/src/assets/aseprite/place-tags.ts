// Finds the frames of each tag. Aseprite writes `from` and `to` as they are in the source file's timeline, whatever it
// exports. They are places in the sheet only when that is one whole file; otherwise the frames' names must tell.
import type { SheetTag } from '../sheet';
import { readByFile } from './by-file';
import { claimStrips, namesAgree, readByTag } from './by-tag';
import { ADVICE, type Clip, contains, lastFrameOf, lengthOf, type Origin, type Reading, type Refuse } from './clips';
import { type FrameOrder, groupBy, stripsOf } from './frame-names';

function read(order: FrameOrder, tags: readonly SheetTag[], version: string, refuse: Refuse): Reading | undefined {
  const { frames } = order;
  const strips = stripsOf(frames);
  const mentioned = new Set(frames.map(({ tag }) => tag));
  const unmentioned = tags.filter(({ name }) => !mentioned.has(name));
  const isOuter = (tag: SheetTag): boolean =>
    tags.some((inner) => mentioned.has(inner.name) && contains(tag, inner) && lengthOf(inner) < lengthOf(tag));
  const partlyTagged = groupBy(frames, ({ title }) => title).some(
    (same) => same.some(({ tag }) => tag === '') && same.some(({ tag }) => tag !== ''),
  );
  // Frames that mention no tag may be a file that owns the tags that no frame mentions.
  const named = tags.length > 0 && (!mentioned.has('') || unmentioned.every(isOuter) || partlyTagged);
  if (named && namesAgree(frames, tags)) return undefined;
  const wholeFile = strips.length === 1 && !frames[0].split && lastFrameOf(tags) < frames.length;
  const claimed = named && !wholeFile ? claimStrips(strips, tags) : undefined;
  return claimed?.length ? readByTag(frames, tags, claimed, refuse) : readByFile(order, strips, tags, version, refuse);
}

/** Tags that several layers or files share are told apart as `layer/tag`, `title/tag` or `title/layer/tag`. */
function uniqueNames(clips: readonly Clip[]): Map<Clip, string> {
  const names = new Map<Clip, string>();
  for (const same of groupBy(clips, ({ tag }) => tag.name)) {
    const parts = (['title', 'layer'] as const).filter((part) =>
      same.some(({ frames }) => frames[0][part] !== same[0].frames[0][part]),
    );
    for (const clip of same)
      names.set(clip, [...parts.map((part) => clip.frames[0][part]), clip.tag.name].filter(Boolean).join('/'));
  }
  return names;
}

/**
 * The tags with `from` and `to` as places in `order.frames`, less those with no frame there, and each frame's origin if
 * that differs from its place. `version` is Aseprite's.
 */
export function placeTags(
  order: FrameOrder,
  tags: readonly SheetTag[],
  version: string,
  refuse: Refuse,
): { tags: readonly SheetTag[]; origins?: (Origin | undefined)[] } {
  const reading = read(order, tags, version, refuse);
  if (!reading) return { tags };
  if (tags.length > 0 && reading.clips.length === 0) refuse(`no tag has any of its frames. ${ADVICE}`);
  const places = new Map(order.frames.map((frame, at) => [frame, at]));
  const names = uniqueNames(reading.clips);
  const placed = reading.clips.map((clip) => {
    const [from, to] = [clip.frames[0], clip.frames[clip.frames.length - 1]].map(
      (frame) => places.get(frame) as number,
    );
    if (to - from + 1 !== clip.frames.length)
      refuse(`the frames of tag "${clip.tag.name}" do not lie together. ${ADVICE}`);
    return { ...clip.tag, name: names.get(clip) as string, from, to };
  });
  const origins = order.frames.map((frame) => reading.origins.get(frame));
  return origins.every((origin, at) => origin?.file === 0 && origin.frame === at)
    ? { tags: placed }
    : { tags: placed, origins };
}
