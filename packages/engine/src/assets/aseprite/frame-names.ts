// Reads what the names of an export's frames say about where each came from. Aseprite's default is
// `{title} ({layer}) #{tag} {frame}.{extension}`, but artists choose their own, so parts are found by what they hold.

/** A frame's name, taken apart. Absent parts are empty. */
export interface FrameName {
  /** Its place in the file's list of frames. */
  readonly index: number;
  readonly text: string;
  /** A tag that the name mentions, which may also be just the source file's title. */
  readonly tag: string;
  /** True if the tag follows `#`, as Split Tags and the export of one tag write it. */
  readonly split: boolean;
  readonly layer: string;
  readonly number: number | undefined;
  /** The name without its tag, layer and number. */
  readonly title: string;
  /** The title and the tag together, as a key. */
  readonly source: string;
  /** True if it ends as a default name does, whose numbers count from 0. */
  readonly usual: boolean;
}

/** The names that the export lists beside its frames. */
export interface Vocabulary {
  readonly tags: readonly string[];
  /** Undefined if it lists none. */
  readonly layers: readonly string[] | undefined;
}

const EXTENSION = /\.(aseprite|ase|png|gif)$/i;
const LAST_NUMBER = /^(|.*\D)(\d{1,9})(\D*)$/s;
const LETTER = /\p{L}/u;
/** Characters. Longer names are told apart by their ends. */
const MAX_NAME = 250;

function trim(text: string): string {
  return text.replace(/^[\s_\-#:/.]+|[\s_\-#:/.]+$/g, '');
}

/** Makes a search for the last of these words in a text, and of those the longest. It gives the word and the rest. */
function finder(words: readonly string[]): (text: string) => [word: string, rest: string] | undefined {
  const known = new Set(words);
  const lengths = [...new Set(words.map(({ length }) => length))].filter(Boolean).sort((a, b) => b - a);
  return (text) => {
    for (let end = text.length; end > 0; end--) {
      if (LETTER.test(text[end] ?? '')) continue;
      for (const length of lengths) {
        const [word, before] = [text.slice(end - length, end), text[end - length - 1] ?? ''];
        // A word such as "2" would be found in every frame number.
        if (length > end || !known.has(word) || LETTER.test(before) || !(LETTER.test(word) || before === '#')) continue;
        return [word, text.slice(0, end - length) + text.slice(end)];
      }
    }
    return undefined;
  };
}

function withoutNumber(text: string): [rest: string, number: number | undefined] {
  const [, before, digits, after] = LAST_NUMBER.exec(text) ?? [];
  return digits ? [before + after, Number(digits)] : [text, undefined];
}

export function readFrameNames(texts: readonly string[], { tags, layers }: Vocabulary): FrameName[] {
  const [findTag, findLayer] = [finder(tags), finder(layers ?? [])];
  const stems = texts.map((text) => text.slice(-MAX_NAME).replace(EXTENSION, ''));
  // Where only a number differs, it is the frame's, even if "attack 2" is also a tag.
  const onlyNumbersDiffer = stems.length > 1 && new Set(stems.map((stem) => withoutNumber(stem)[0])).size === 1;
  return texts.map((text, index): FrameName => {
    const usual = /( \d+|\D)\.ase(prite)?$/i.test(text);
    const [, head, bracketed, tail = ''] = /^([^#]*) \(([^#]+)\)( .*)?$/s.exec(stems[index]) ?? [];
    const inBrackets = bracketed !== undefined && (layers?.includes(bracketed) ?? true);
    const stem = inBrackets ? head + tail : stems[index];
    // Digits in a name that repeats, such as "Sprite-0001", are part of the title.
    const repeats = text === texts[index - 1] || text === texts[index + 1];
    const digits = repeats ? '' : ((onlyNumbersDiffer ? /\d+$/ : /[\W_]\d+$/).exec(stem)?.[0] ?? '');
    const early = findTag(stem.slice(0, stem.length - digits.length));
    const late = onlyNumbersDiffer && !repeats ? undefined : findTag(stem);
    const marked = (found: typeof late): boolean => !!found && stem.includes(`#${found[0]}`);
    const [tag, untagged] =
      early && (marked(early) || !marked(late)) ? [early[0], early[1] + digits] : (late ?? ['', stem]);
    const [layer, bare] = inBrackets ? [bracketed, untagged] : (!usual && findLayer(untagged)) || ['', untagged];
    const [rest, number] = repeats ? [bare, undefined] : withoutNumber(bare);
    const title = trim(rest);
    const split = tag !== '' && marked([tag, '']);
    return { index, text, tag, split, layer, number, title, source: `${title}\n${tag}`, usual };
  });
}

/** Groups items by a key, in the order of first appearance. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Frames whose names differ only in a rising number: a file's, or a layer's, or a tag's. */
export type Strip = readonly FrameName[];

export function stripsOf(frames: readonly FrameName[]): Strip[] {
  const open = new Map<string, FrameName[]>();
  const strips: FrameName[][] = [];
  for (const frame of frames) {
    const key = `${frame.source}\n${frame.layer}`;
    const strip = open.get(key);
    if (strip && (frame.number ?? Infinity) > (strip[strip.length - 1].number ?? -1)) strip.push(frame);
    else open.set(key, strips[strips.push([frame]) - 1]);
  }
  return strips;
}

/** What is known of the order of a list of frames. */
export interface FrameOrder {
  readonly frames: readonly FrameName[];
  /** True if each strip is in order, but the strips may not be in the order in which they were exported. */
  readonly shuffled: boolean;
}

/** Undoes what a JSON tool did by sorting or reordering the frames, as far as their names and places in the image allow. */
export function restoreOrder(
  frames: readonly FrameName[],
  places: readonly { x: number; y: number; w: number; h: number }[],
  isHash: boolean,
): FrameOrder {
  const sorted = frames.every(({ text }, at) => at === 0 || frames[at - 1].text < text);
  const groups = groupBy(frames, ({ source, layer }) => `${source}\n${layer}`);
  const distinct = groups.every((group) => new Set(group.map(({ number }) => number)).size === group.length);
  const ordered = groups.flatMap((group) => group.sort((a, b) => (a.number ?? 0) - (b.number ?? 0)));
  const moved = ordered.some(({ index }, at) => index !== at);
  const shuffled = distinct && moved && (sorted || (isHash && stripsOf(frames).length > groups.length));
  if (!shuffled && !(sorted && isHash && (groups.length < frames.length || frames[0].usual)))
    return { frames, shuffled };
  // Aseprite lays frames of one size out in rows, in the order in which it lists them.
  const before = (a: FrameName, b: FrameName): number =>
    places[a.index].y - places[b.index].y || places[a.index].x - places[b.index].x;
  const laidOut = groups.sort((a, b) => before(a[0], b[0])).flat();
  const inRows = laidOut.every((frame, at) => {
    const { w, h } = places[frame.index];
    return w === places[0].w && h === places[0].h && (at === 0 || before(laidOut[at - 1], frame) < 0);
  });
  return inRows ? { frames: laidOut, shuffled: false } : { frames: ordered, shuffled };
}
