// Cuts an image into equal frames, for sheets that come with no data file.
import { declareTags, durationOf, type SheetOptions } from './animation-options';
import { Place } from './place';
import { Sheet, type SheetFrame } from './sheet';

const MAX_FRAMES = 65_536;

/** How an image is cut. Lengths are pixels, and frames are numbered from 0, row by row. */
export interface GridOptions extends SheetOptions {
  /** The image's width by default. */
  readonly frameWidth?: number;
  /** `frameWidth` by default, or the image's height if neither is given. */
  readonly frameHeight?: number;
  /** Before the first row and column. */
  readonly margin?: number;
  /** Between frames. */
  readonly spacing?: number;
  /** How many frames there are, if the last row is not full. */
  readonly count?: number;
}

/** The sheet that a grid makes of an image of this size. What is left over at the right and the bottom is ignored. */
export function cutGrid(file: string, image: { width: number; height: number }, options: GridOptions): Sheet {
  const place = new Place(file);
  const { margin = 0, spacing = 0, pivot = { x: 0.5, y: 0.5 }, fps = 10 } = options;
  const width = options.frameWidth ?? image.width - 2 * margin;
  const height = options.frameHeight ?? options.frameWidth ?? image.height - 2 * margin;
  const checkWhole = (name: string, value: number, min: number): void => {
    if (Number.isInteger(value) && value >= min) return;
    throw place.error(`${name} is ${value}, and must be a whole number from ${min}`);
  };
  checkWhole('margin', margin, 0);
  checkWhole('spacing', spacing, 0);
  checkWhole('frameWidth', width, 1);
  checkWhole('frameHeight', height, 1);

  const fit = (length: number, size: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (size + spacing)));
  const columns = fit(image.width, width);
  const room = columns * fit(image.height, height);
  const holds = `this image of ${image.width}×${image.height} holds ${room} frames of ${width}×${height}`;
  if (room === 0) throw place.error(holds);
  const { count = room } = options;
  checkWhole('count', count, 1);
  if (count > room) throw place.error(`count is ${count}, but ${holds}`);
  if (count > MAX_FRAMES) throw place.error(`${holds}, and the limit is 65,536`);

  const [pivotX, pivotY] = [pivot.x * width, pivot.y * height];
  const shape = { width, height, sourceWidth: width, sourceHeight: height, duration: durationOf(fps, place) };
  const frames = Array.from(
    { length: count },
    (_, index): SheetFrame => ({
      x: margin + (index % columns) * (width + spacing),
      y: margin + Math.floor(index / columns) * (height + spacing),
      ...{ ...shape, pivotX, pivotY, offsetX: 0 - pivotX, offsetY: 0 - pivotY },
    }),
  );
  const indexOf = (index: number, animation: Place): number => {
    if (Number.isInteger(index) && index >= 0 && index < count) return index;
    throw animation.error(`there is no frame ${index}; the frames are 0 to ${count - 1}`);
  };
  const fileName = file.replace(/[?#].*/, '').replace(/.*[/\\]/, '');
  return new Sheet({
    file,
    name: options.name ?? fileName.replace(/\.\w+$/, ''),
    image: fileName,
    frames,
    tags: declareTags([], options.animations, indexOf, place),
    slices: [],
    frameNames: new Map(frames.map((_, index) => [`${index}`, index])),
  });
}
