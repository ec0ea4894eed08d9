/** A new, transparent canvas, as its 2D context. */
export function createCanvas2d(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error(`The browser refused a ${width}×${height} canvas.`);
  return context;
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function isGenericFamily(family: string): boolean {
  return /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/i.test(family);
}

/** A font family as CSS names it, with a fallback. */
export function cssFamily(family: string): string {
  return `${isGenericFamily(family) ? family : JSON.stringify(family)}, sans-serif`;
}
