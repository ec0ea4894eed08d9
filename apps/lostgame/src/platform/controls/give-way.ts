// At a level's edge the camera cannot keep the hero in the middle, and she can end up under a touch control.
// In a room the camera stands still, so a star may lie under one throughout.

/** A round part of the page, in CSS pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Measuring the page is too slow for every frame, and she moves little in this time. */
const LOOK_MS = 100;

/** Faces are round or cross-shaped, so the corners of their boxes hide nothing. */
function covers(face: Element, spots: readonly Spot[]): boolean {
  const { x, y, width, height } = face.getBoundingClientRect();
  return spots.some((spot) => Math.hypot(x + width / 2 - spot.x, y + height / 2 - spot.y) < width / 2 + spot.radius);
}

/** Marks each control in `root` with `data-covering` while it hides a spot. Returns the function that stops it. */
export function giveWay(root: HTMLElement, findSpots: () => readonly Spot[]): () => void {
  const faces = [...root.querySelectorAll('.touch-face')];
  const timer = setInterval((): void => {
    if (root.hidden) return;
    const spots = findSpots();
    for (const face of faces) face.parentElement?.toggleAttribute('data-covering', covers(face, spots));
  }, LOOK_MS);
  return () => clearInterval(timer);
}
