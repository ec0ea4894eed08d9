// The menus are laid out in art pixels, of which a 16:9 window holds 640 by 360. This gives the style sheets the size of
// one, and sizes for the font at which each of its dots covers whole device pixels.

/** CSS pixels. */
export interface Scale {
  /** One art pixel, such that 640 by 360 of them fit in the window. */
  readonly px: number;
  /** One art pixel, such that 640 by 360 of them have the window's area: for things that must cover a share of it. */
  readonly cover: number;
  /** One dot of the font, which is eight dots high. */
  readonly 'dot-small': number;
  readonly 'dot-medium': number;
  readonly 'dot-large': number;
}

export function scaleFor(width: number, height: number, pixelRatio: number): Scale {
  const px = Math.min(width / 640, height / 360);
  const cover = Math.sqrt((width * height) / (640 * 360));
  const whole = (size: number): number => Math.max(1, Math.round(size * pixelRatio)) / pixelRatio;
  return {
    px,
    cover,
    // Phones get a little more than their share, to stay readable.
    'dot-small': whole(Math.max(1.5 * px, Math.min(2, 1.8 * px))),
    'dot-medium': whole(2 * px),
    'dot-large': whole(3 * px),
  };
}

/** Keeps the variables of `Scale` up to date on the page. */
export function followWindowSize(): void {
  function apply(): void {
    for (const [name, size] of Object.entries(scaleFor(innerWidth, innerHeight, devicePixelRatio))) {
      document.documentElement.style.setProperty(`--${name}`, `${size}px`);
    }
  }
  addEventListener('resize', apply);
  apply();
}
