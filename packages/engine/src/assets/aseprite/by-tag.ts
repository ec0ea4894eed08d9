// Finds tags' frames where the frames are named after their tags, as by Split Tags or `{tag}` in the name's format.
import type { SheetTag } from '../sheet';
import {
  type Clip,
  contains,
  lastFrameOf,
  lengthOf,
  numbersOf,
  type Origin,
  overlap,
  type Reading,
  type Refuse,
  restarts,
  startsFile,
} from './clips';
import { type FrameName, groupBy, type Strip } from './frame-names';

const layerKey = ({ title, layer }: FrameName): string => `${title}\n${layer}`;

/** Whether the names agree with reading `from` and `to` as places in the sheet. */
export function namesAgree(frames: Strip, tags: readonly SheetTag[]): boolean {
  if (lastFrameOf(tags) >= frames.length || frames.some(({ split }) => split) || restarts(tags)) return false;
  const [tagged, named] = [new Set<number>(), new Set<number>()];
  for (const { name, from, to } of tags) {
    for (let at = from; at <= to; at++) {
      tagged.add(at);
      if (frames[at].text.includes(name)) named.add(at);
    }
  }
  return frames.every(({ tag }, at) => (tagged.has(at) ? named.has(at) : tag === ''));
}

/** Pairs each strip that mentions a tag with that tag. Undefined if one is too long for it, and so is a whole file. */
export function claimStrips(strips: readonly Strip[], tags: readonly SheetTag[]): Clip[] | undefined {
  const byName = new Map(groupBy(tags, ({ name }) => name).map((same) => [same[0].name, same]));
  const clips: Clip[] = [];
  for (const same of groupBy(strips, ([{ tag }]) => tag)) {
    const namesakes = byName.get(same[0][0].tag);
    if (!namesakes || same[0][0].tag === '') continue;
    const layered = same.some(([{ layer }]) => layer !== '');
    const owners = layered ? groupBy(same, ([{ title }]) => title) : same.map((strip) => [strip]);
    if (namesakes.length > 1 && namesakes.length !== owners.length) return undefined;
    for (const [at, owned] of owners.entries()) {
      for (const frames of owned) clips.push({ tag: namesakes[at] ?? namesakes[0], frames });
    }
  }
  const fits = ({ tag, frames }: Clip, [first, ...rest] = numbersOf(frames)): boolean =>
    (rest.at(-1) ?? first) - first < lengthOf(tag);
  return clips.every((clip) => fits(clip)) ? clips : undefined;
}

/** A name holds only one tag, so a tag that overlaps another is found by counting from that one's frames. */
export function readByTag(frames: Strip, tags: readonly SheetTag[], claimed: readonly Clip[], refuse: Refuse): Reading {
  const places = new Map(frames.map((frame, at) => [frame, at]));
  const claimedTags = new Set(claimed.map(({ tag }) => tag));
  const rank = new Map(tags.map((tag, at) => [tag, at]));
  const clips: Clip[] = [];
  for (const layer of groupBy(claimed, ({ frames }) => layerKey(frames[0]))) {
    const found = new Map<SheetTag, Strip>();
    for (const { tag, frames } of layer) {
      if (found.has(tag))
        refuse(`tag "${tag.name}" was exported twice under one name. Put {layer} in the frames’ names`);
      found.set(tag, frames);
    }
    const isWhole = (tag: SheetTag): boolean => found.get(tag)?.length === lengthOf(tag);
    const findBeside = (tag: SheetTag, other: SheetTag): void => {
      if (isWhole(tag) || !isWhole(other) || !overlap(tag, other) || found.get(tag)?.[0].split) return;
      const [anchor] = found.get(other) as Strip;
      // With no frame of its own, a tag is looked for only round inner tags, or inside the one tag that was exported.
      const outer = !anchor.split && contains(tag, other) && lengthOf(tag) > lengthOf(other) && !claimedTags.has(tag);
      if (!found.has(tag) && claimedTags.size > 1 && !outer) return;
      const start = (places.get(anchor) as number) + tag.from - other.from;
      const span = frames.slice(Math.max(0, start), start + lengthOf(tag));
      const belongs = (frame: FrameName, at: number): boolean =>
        layerKey(frame) === layerKey(anchor) &&
        listed.some(({ name, from, to }) => name === frame.tag && from <= tag.from + at && tag.from + at <= to);
      const holdsOwn = (found.get(tag) ?? []).every((frame) => span.includes(frame));
      if (span.length === lengthOf(tag) && holdsOwn && span.every(belongs)) found.set(tag, span);
    };
    // This file's tags: those that its frames mention, and the unmentioned ones listed beside them.
    const ranks = layer.map(({ tag }) => rank.get(tag) as number);
    let [first, last] = [Math.min(...ranks), Math.max(...ranks)];
    while (first > 0 && !claimedTags.has(tags[first - 1])) first--;
    while (last + 1 < tags.length && !claimedTags.has(tags[last + 1])) last++;
    const listed = tags.slice(first, last + 1);
    for (const order of [[...listed].reverse(), listed]) {
      // The tags already passed that overlap this one and have all their frames.
      let open: SheetTag[] = [];
      for (const tag of order) {
        const sameFile = (other: SheetTag): boolean =>
          !(order === listed ? startsFile(tag, other) : startsFile(other, tag));
        open = open.filter((other) => overlap(tag, other) && isWhole(other) && sameFile(other));
        for (const other of [...open].reverse()) findBeside(tag, other);
        open.push(tag);
      }
    }
    listed.forEach((tag, at) => {
      const own = found.get(tag);
      if (!own) return;
      const rival = [listed[at - 1], listed[at + 1]].find((other) => found.has(other) && overlap(tag, other));
      if (rival && !isWhole(tag) && !own[0].split) {
        refuse(
          `tag "${tag.name}" overlaps "${rival.name}" and lacks frames, so its own cannot be told. Export without Ignore Empty`,
        );
      }
      clips.push({ tag, frames: own });
    });
  }
  return withOrigins(clips.sort((a, b) => (rank.get(a.tag) as number) - (rank.get(b.tag) as number)));
}

/** Works out where the frames came from, given clips in the order of their tags. */
export function withOrigins(clips: readonly Clip[]): Reading {
  const origins = new Map<FrameName, Origin>();
  let file = 0;
  clips.forEach(({ tag, frames }, at) => {
    const previous = clips[at - 1];
    if (
      previous &&
      previous.tag !== tag &&
      (previous.frames[0].title !== frames[0].title || startsFile(tag, previous.tag))
    )
      file++;
    numbersOf(frames).forEach((number, step) => {
      const counted = frames.length === lengthOf(tag) ? step : number < lengthOf(tag) ? number : number - tag.from;
      origins.set(frames[step], { file, frame: tag.from + counted });
    });
  });
  return { clips, origins };
}
