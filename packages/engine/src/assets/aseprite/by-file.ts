// Finds tags' frames where the frames are named after their source files and layers, and numbered along the timeline.
import type { SheetTag } from '../sheet';
import { withOrigins } from './by-tag';
import {
  ADVICE,
  lastFrameOf,
  lengthOf,
  numbersOf,
  type Origin,
  type Reading,
  type Refuse,
  restarts,
  startsFile,
} from './clips';
import { type FrameName, type FrameOrder, groupBy, type Strip } from './frame-names';

/** Gives each tag the index of its file, if only one choice keeps the order of both lists and suits every tag. */
function onlyChoice(
  tags: readonly SheetTag[],
  files: number,
  suits: (tag: SheetTag, file: number) => boolean,
): number[] | undefined {
  const earliest: number[] = [];
  for (let at = 0, file = 0; at < tags.length; at++) {
    if (startsFile(tags[at], tags[at - 1])) file++;
    while (file < files && !suits(tags[at], file)) file++;
    if (file >= files) return [];
    earliest.push(file);
  }
  for (let at = tags.length - 1, file = files - 1; at >= 0; at--) {
    while (!suits(tags[at], file)) file--;
    if (file !== earliest[at]) return undefined;
    if (startsFile(tags[at], tags[at - 1])) file--;
  }
  return earliest;
}

/** Which file each tag belongs to. It is empty if the tags fit no file, and undefined if they fit in several ways. */
function assignFiles(files: readonly Strip[][], tags: readonly SheetTag[], shuffled: boolean): number[] | undefined {
  const lasts = files.map((strips) => strips.flatMap(numbersOf).reduce((a, b) => Math.max(a, b)));
  const fits = (tag: SheetTag, file: number): boolean => tag.to <= lasts[file];
  const ordered = onlyChoice(tags, files.length, fits);
  if (!shuffled && ordered) return ordered;
  // A tag may be named after its file, as by `--tagname-format {title}-{tag}`.
  const titles = files.map(([[{ title, tag }]]) => title || tag);
  const named = new Map(
    tags.map((tag) => {
      const matches = titles.filter(
        (title) => title && tag.name.startsWith(title) && !/[\p{L}\d]/u.test(tag.name[title.length] ?? ''),
      );
      return [tag, titles.indexOf(matches.sort((a, b) => b.length - a.length)[0])];
    }),
  );
  if (shuffled) return [...named].every(([tag, file]) => fits(tag, file)) ? [...named.values()] : undefined;
  const hinted = onlyChoice(
    tags,
    files.length,
    (tag, file) => fits(tag, file) && [-1, file].includes(named.get(tag) as number),
  );
  if (hinted?.length) return hinted;
  // Last, the usual way of working: every animated file is tagged from end to end, and no tag lies inside another.
  const hasStills = tags.some(({ to }) => to === 0);
  const animated = [...lasts.keys()].filter((file) => hasStills || lasts[file] > 0);
  let group = 0;
  const groups = tags.map((tag, at) => (at > 0 && tag.from <= tags[at - 1].to ? ++group : group));
  const choice = groups.map((at) => (group + 1 === files.length ? at : animated[at]));
  const reachEnds = tags.every(
    (tag, at) =>
      (choice[at] === choice[at - 1] || tag.from === 0) &&
      (choice[at] === choice[at + 1] || tag.to === lasts[choice[at]]),
  );
  return reachEnds && [files.length, animated.length].includes(group + 1) ? choice : undefined;
}

/** Turns the numbers in one file's frame names into frames of the timeline that its tags count in. */
function timelineOf(
  strips: readonly Strip[],
  tags: readonly SheetTag[],
  version: string,
  refuse: Refuse,
): (number: number) => number {
  const numbers = [...new Set(strips.flatMap(numbersOf))].sort((a, b) => a - b);
  const [first, last, count, end] = [numbers[0], numbers[numbers.length - 1], numbers.length, lastFrameOf(tags)];
  const { usual } = strips[0][0];
  const ranks = new Map(numbers.map((number, at) => [number, at]));
  const byRank = (number: number): number => ranks.get(number) as number;
  const hasGaps = last - first >= count;
  if (!hasGaps && (first === 0 || end === count - 1 || (end < count && !usual))) {
    const outside = tags.find(({ to }) => to >= count);
    if (!outside) return byRank;
    const range = `tag "${outside.name}" runs from frame ${outside.from} to ${outside.to}, of frames 0 to ${count - 1}`;
    refuse(strips[0][0].text === '' ? range : `${range}. Export all frames, without Ignore Empty`);
  }
  if (end < 0) return usual ? (number) => number : byRank;
  // Frames were left out. Some 1.2 releases then move the tags, and all other releases do not.
  if (hasGaps && end < count && numbers[end] !== end && !/^1\.([3-9]|\d\d)(?!-beta)/.test(version)) {
    if (end === count - 1 && version.startsWith('1.2.')) return byRank;
    refuse('empty frames were left out, and the tags may or may not count them. Export without Ignore Empty');
  }
  const base = first > 0 && end === last - 1 && (first === 1 || !usual) ? 1 : 0;
  if (first > 0 && base === 0 && (end < first || !usual) && end !== last) {
    refuse(
      `the frames are numbered ${first} to ${last}, and the tags end at ${end}. Export all frames, without Ignore Empty`,
    );
  }
  return (number) => number - base;
}

/** Whether `from` and `to` can only be places in the sheet, as in an atlas that a script has put together. */
function countsWholeSheet(
  frames: Strip,
  strips: readonly Strip[],
  tags: readonly SheetTag[],
  fitNoFile: boolean,
): boolean {
  const edges = new Set([0]);
  frames.forEach((frame, at) => {
    const next = frames[at + 1];
    if (next?.source !== frame.source || (next.number ?? Infinity) <= (frame.number ?? -1)) edges.add(at + 1);
  });
  const straddles = ({ from, to }: SheetTag): boolean =>
    !(edges.has(from) && edges.has(to + 1)) && frames.slice(from + 1, to + 1).some((_, at) => edges.has(from + 1 + at));
  // Split Grid writes a frame's name once for each of its cells.
  const gridded = frames.some(
    ({ usual, text }, at) => usual && / \d+\.\w+$/.test(text) && text === frames[at + 1]?.text,
  );
  const allSingle = strips.length === frames.length && !frames[0].usual;
  return (
    lastFrameOf(tags) < frames.length &&
    !gridded &&
    (allSingle || (fitNoFile && !restarts(tags) && !tags.some(straddles)))
  );
}

/** Reads a sheet of whole files, each of which may be split into layers. Undefined if the tags stand as written. */
export function readByFile(
  order: FrameOrder,
  strips: readonly Strip[],
  tags: readonly SheetTag[],
  version: string,
  refuse: Refuse,
): Reading | undefined {
  const { frames, shuffled } = order;
  const several = tags.some((tag, at) => startsFile(tag, tags[at - 1]));
  let files = groupBy(strips, ([{ source, layer, index }]) => (layer === '' ? `${index}` : source));
  // What looked like the layers of one file were titles, such as "bat (red)".
  if (files.length === 1 && several) files = strips.map((strip) => [strip]);
  const owners = files.length === 1 || tags.length === 0 ? tags.map(() => 0) : assignFiles(files, tags, shuffled);
  if (owners?.length !== tags.length) {
    // Split Tags, under names that do not mention the tags.
    const isAllOf = (strip: Strip, tag: SheetTag): boolean =>
      strip.length === lengthOf(tag) &&
      (tag.from === 0 || !strip[0].usual || strips[0][0].title === strips.at(-1)?.[0].title);
    const oneEach = !shuffled && strips.length === tags.length && strips.every((strip, at) => isAllOf(strip, tags[at]));
    if (oneEach) return withOrigins(tags.map((tag, at) => ({ tag, frames: strips[at] })));
    if (!shuffled && countsWholeSheet(frames, strips, tags, owners !== undefined)) return undefined;
    const examples = strips
      .slice(0, 2)
      .map(([{ text }]) => `"${text}"`)
      .join(' and ');
    refuse(
      `its frames come from several files, layers or cells (${examples}), and it does not say which tag "${tags[0].name}" and the others belong to. ${ADVICE}`,
    );
  }
  const origins = new Map<FrameName, Origin>();
  const clips = files.flatMap((layers, file) => {
    const own = tags.filter((_, at) => owners[at] === file);
    const toTimeline = timelineOf(layers, own, version, refuse);
    const timelines = layers.map(
      (strip) => new Map(numbersOf(strip).map((number, at) => [toTimeline(number), strip[at]])),
    );
    for (const timeline of timelines) for (const [frame, name] of timeline) origins.set(name, { file, frame });
    return own.flatMap((tag) => {
      const range = Array.from({ length: lengthOf(tag) }, (_, at) => tag.from + at);
      return timelines.map((timeline) => ({ tag, frames: range.flatMap((frame) => timeline.get(frame) ?? []) }));
    });
  });
  return { clips: clips.filter(({ frames }) => frames.length > 0), origins };
}
