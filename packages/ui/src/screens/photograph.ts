// Paints a likeness of a screen onto a canvas, for effects that break it up: forty clones of the screen would cost far
// more to draw. It knows colours, pictures, nine-slices and text, in document order, which is enough for half a second.

type Brush = CanvasRenderingContext2D;

/** A picture named in a style. It is in use on the page, so the browser has it at hand. */
function pictureIn(value: string): HTMLImageElement | undefined {
  const address = /^url\("(.+?)"\)/.exec(value)?.[1];
  if (!address) return undefined;
  const picture = new Image();
  picture.src = address;
  return picture.complete && picture.naturalWidth > 0 ? picture : undefined;
}

function paintNineSlice(brush: Brush, box: DOMRect, style: CSSStyleDeclaration): void {
  const picture = pictureIn(style.borderImageSource);
  if (!picture) return;
  const inset = Number.parseFloat(style.borderImageSlice);
  const border = Number.parseFloat(style.borderImageWidth.endsWith('px') ? style.borderImageWidth : style.borderWidth);
  const cuts = (start: number, size: number, edge: number): number[] => [
    start,
    start + edge,
    start + size - edge,
    start + size,
  ];
  const [fromX, fromY] = [cuts(0, picture.width, inset), cuts(0, picture.height, inset)];
  const [toX, toY] = [cuts(box.x, box.width, border), cuts(box.y, box.height, border)];
  for (let cell = 0; cell < 9; cell++) {
    const [x, y] = [cell % 3, Math.floor(cell / 3)];
    const part = (xs: number[], ys: number[]): [number, number, number, number] => [
      xs[x],
      ys[y],
      xs[x + 1] - xs[x],
      ys[y + 1] - ys[y],
    ];
    brush.drawImage(picture, ...part(fromX, fromY), ...part(toX, toY));
  }
}

function paintBackground(brush: Brush, box: DOMRect, style: CSSStyleDeclaration): void {
  brush.fillStyle = style.backgroundColor;
  brush.fillRect(box.x, box.y, box.width, box.height);
  const picture = pictureIn(style.backgroundImage);
  if (!picture) return;
  const length = (text: string | undefined, whole: number): number =>
    Number.parseFloat(text ?? '') * (text?.endsWith('%') ? whole / 100 : 1);
  const sizes = style.backgroundSize.split(' ');
  const aspect = picture.width / picture.height;
  const width = length(sizes[0], box.width) || length(sizes[1], box.height) * aspect || box.width;
  const height = length(sizes[1], box.height) || width / aspect;
  const x = box.x + (length(style.backgroundPositionX, box.width - width) || 0);
  const y = box.y + (length(style.backgroundPositionY, box.height - height) || 0);
  const pattern = brush.createPattern(picture, style.backgroundRepeat === 'no-repeat' ? 'no-repeat' : 'repeat');
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix([width / picture.width, 0, 0, height / picture.height, x, y]));
  brush.fillStyle = pattern;
  brush.fillRect(box.x, box.y, box.width, box.height);
}

function paintText(brush: Brush, text: Text, style: CSSStyleDeclaration): void {
  const range = document.createRange();
  brush.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  brush.fillStyle = style.color;
  // Word by word, so that each lands on the line the browser gave it.
  for (const word of text.data.matchAll(/\S+/g)) {
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const { x, y } = range.getBoundingClientRect();
    const shown = style.textTransform === 'uppercase' ? word[0].toUpperCase() : word[0];
    brush.fillText(shown, x, y + brush.measureText(shown).fontBoundingBoxAscent);
  }
}

function paint(brush: Brush, target: Element): void {
  const style = getComputedStyle(target);
  if (style.display === 'none' || style.visibility === 'hidden' || style.opacity === '0') return;
  const box = target.getBoundingClientRect();
  brush.save();
  brush.globalAlpha *= Number(style.opacity);
  if (style.mixBlendMode !== 'normal') brush.globalCompositeOperation = 'screen';
  paintBackground(brush, box, style);
  paintNineSlice(brush, box, style);
  const drawable =
    (target instanceof HTMLCanvasElement && target.width > 0 && target.height > 0) ||
    (target instanceof HTMLImageElement && target.naturalWidth > 0);
  if (drawable) brush.drawImage(target, box.x, box.y, box.width, box.height);
  if (style.overflow !== 'visible') {
    brush.beginPath();
    brush.rect(box.x, box.y, box.width, box.height);
    brush.clip();
  }
  for (const child of target.childNodes) {
    if (child instanceof Element) paint(brush, child);
    else if (child instanceof Text) paintText(brush, child, style);
  }
  brush.restore();
}

/** A canvas showing `screen`, at `scale` canvas pixels to the CSS pixel. */
export function photograph(screen: HTMLElement, scale: number): HTMLCanvasElement {
  const box = screen.getBoundingClientRect();
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(box.width * scale));
  canvas.height = Math.max(1, Math.round(box.height * scale));
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) return canvas;
  brush.imageSmoothingEnabled = false;
  brush.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
  paint(brush, screen);
  return canvas;
}
