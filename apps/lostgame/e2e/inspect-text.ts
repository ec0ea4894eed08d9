// Reads the text that a player can see, and finds what is wrong with its layout or its contrast.
import { PNG } from 'pngjs';

/** Runs in the page, once. Adds `shownText()` and `layoutFaults()` to it. */
export function addInspector() {
  const FRAMES = '.ui-button, .ui-row, .field, .badge, .panel, .ui-dialog, .caption';
  const brush = document.createElement('canvas').getContext('2d');
  const isShown = (part) => !part.closest('[inert]') && part.checkVisibility({ visibilityProperty: true });
  const within = (box, frame) =>
    box.left >= frame.left - 1 &&
    box.right <= frame.right + 1 &&
    box.top >= frame.top - 1 &&
    box.bottom <= frame.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const inView = (part, box) => within(box, part.closest('.ui-scroll')?.getBoundingClientRect() ?? box);

  /** A letter that the font lacks comes from the next font, and so changes width with it. */
  function hasGlyph(family, letter) {
    const [a, b] = ['serif', 'monospace'].map((next) => {
      brush.font = `64px ${family}, ${next}`;
      return brush.measureText(letter).width;
    });
    return a === b;
  }

  /** Each line of each piece of text. A box holds the letters' bodies, without the font's empty space. */
  window.shownText = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const lines = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const part = node.parentElement;
      if (!node.data.trim() || !isShown(part)) continue;
      const range = document.createRange();
      range.selectNode(node);
      const { color, fontFamily, fontSize, textTransform } = getComputedStyle(part);
      const text = textTransform === 'uppercase' ? node.data.toUpperCase() : node.data;
      for (const { left, right, top, height } of range.getClientRects()) {
        const [middle, half] = [top + height / 2, Number.parseFloat(fontSize) * 0.35];
        const box = { left, right, top: middle - half, bottom: middle + half };
        lines.push({ part, text, box, color, family: fontFamily.split(',')[0], inView: inView(part, box) });
      }
    }
    return lines;
  };

  function lineFaults({ part, text, box, family, inView: seen }, view) {
    const frame = part.closest(FRAMES)?.getBoundingClientRect() ?? box;
    const missing = [...text].filter((letter) => letter.trim() && !hasGlyph(family, letter));
    return [
      !['Tiny5', 'Handjet'].includes(family) && `is set in ${family}`,
      missing.length > 0 && `has no glyph for ${missing}`,
      /\{\w+\}|^[a-z]+\.(?!js$)[\w.-]+$/.test(text) && 'is not a message',
      !within(box, frame) && 'overflows its frame',
      seen && !within(box, view) && 'leaves the window',
    ].flatMap((fault) => (fault ? `"${text}" ${fault}` : []));
  }

  window.layoutFaults = async () => {
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const lines = shownText();
    const blocks = [...document.querySelectorAll('[data-control], .panel')]
      .filter(isShown)
      .map((part) => ({ part, text: part.ariaLabel ?? part.textContent, box: part.getBoundingClientRect() }))
      .filter(({ part, box }) => inView(part, box));
    const faults = lines.flatMap((line) => lineFaults(line, view));
    for (const { part, text, box } of blocks) {
      if (!within(box, view)) faults.push(`"${text}" leaves the window`);
      if (part.matches('[data-control]') && Math.min(box.width, box.height) < 43.9) faults.push(`"${text}" is small`);
    }
    const all = [...lines.filter((line) => line.inView), ...blocks];
    for (const [index, one] of all.entries()) {
      const apart = all.slice(0, index).filter(({ part }) => !part.contains(one.part) && !one.part.contains(part));
      for (const other of apart) if (overlap(one.box, other.box)) faults.push(`"${one.text}" covers "${other.text}"`);
    }
    for (const part of document.querySelectorAll('.ui-dialog-body, .ui-scroll')) {
      const tooLong = part.matches('.ui-dialog-body') && part.scrollHeight > part.clientHeight + 3;
      if (tooLong || part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} is cut off`);
    }
    return faults;
  };
}

function luminance(channels) {
  const [red, green, blue] = channels.map((value) => (value <= 10 ? value / 3294 : (value / 269 + 0.0521) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Each line's contrast with the pixels behind it, leaving aside the worst twentieth, such as a star in the sky. */
export async function contrasts(page) {
  const lines = await page.evaluate(() => shownText().flatMap(({ part, ...line }) => (line.inView ? line : [])));
  const style =
    '* { -webkit-text-fill-color: transparent !important; text-shadow: none !important; text-decoration: none !important }';
  const { data, width } = PNG.sync.read(await page.screenshot({ style, animations: 'disabled' }));
  return lines.map(({ text, box, color }) => {
    const ink = luminance(color.match(/\d+/g).map(Number)) + 0.05;
    const ratios = [];
    for (let y = Math.ceil(box.top); y < box.bottom; y++) {
      for (let x = Math.ceil(box.left); x < box.right; x++) {
        const ground = luminance([...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)]) + 0.05;
        ratios.push(Math.max(ink / ground, ground / ink));
      }
    }
    return { text, ratio: ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 20)] };
  });
}

/** Runs in the page. The dots of a 9 in Tiny5, row by row. */
export function dotsOfNine() {
  const brush = document.createElement('canvas').getContext('2d');
  brush.font = '80px Tiny5';
  brush.fillText('9', 0, 50);
  const dot = (x, y) => (brush.getImageData(x, y, 1, 1).data[3] > 127 ? '#' : '.');
  return [5, 15, 25, 35, 45].map((y) => [5, 15, 25].map((x) => dot(x, y)).join('')).join(' ');
}

export const REDRAWN_NINE = '### #.# ### ..# ###';
