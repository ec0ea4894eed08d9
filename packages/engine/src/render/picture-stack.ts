// The pictures of one frame, bottom first. Stacked scenes each render their own stage, and all must stay on screen.
import { Picture } from './picture';

export class PictureStack {
  /** Reused from frame to frame, by depth. */
  private readonly pictures = [new Picture()];
  /** Who filled each of the last frame's pictures. */
  private readonly owners: (object | undefined)[] = [undefined];
  private frameOpen = false;

  /** What is on screen. */
  get shown(): readonly Picture[] {
    return this.pictures.slice(0, this.owners.length);
  }

  /**
   * An empty picture on top. A frame ends when control returns to the browser, or when a stage begins its first
   * picture a second time.
   */
  begin(owner: object, isFirst = true): Picture {
    if (!this.frameOpen || (isFirst && this.owners.includes(owner))) this.owners.length = 0;
    if (!this.frameOpen) queueMicrotask(this.endFrame);
    this.frameOpen = true;
    const depth = this.owners.push(owner) - 1;
    this.pictures[depth] ??= new Picture();
    const picture = this.pictures[depth];
    picture.clear();
    picture.overlay = depth > 0;
    return picture;
  }

  /** Drops the owner's picture, and every reference to images from earlier frames. */
  release(owner: object): void {
    if (this.owners.includes(owner)) this.endFrame();
    this.pictures.forEach((picture, depth) => {
      if (this.owners[depth] === owner) this.owners[depth] = undefined;
      if (!this.owners[depth]) picture.reset();
    });
  }

  /** The next picture starts a new stack. */
  readonly endFrame = (): void => {
    this.frameOpen = false;
  };
}
