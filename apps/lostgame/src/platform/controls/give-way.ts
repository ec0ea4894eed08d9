// At a level's edge the camera cannot keep the hero in the middle, and she can end up under a touch control.

/** Measuring the page is too slow for every frame, and she moves little in this time. */
const LOOK_MS = 100;

/** Faces are round or cross-shaped, so the corners of their boxes hide nothing. */
function covers(face: Element, point: DOMPoint): boolean {
  const { x, y, width, height } = face.getBoundingClientRect();
  return Math.hypot(x + width / 2 - point.x, y + height / 2 - point.y) < width / 2;
}

/** Marks each control in `root` with `data-covering` while it hides the hero. Returns the function that stops it. */
export function giveWay(root: HTMLElement, findHero: () => DOMPoint | undefined): () => void {
  const faces = [...root.querySelectorAll('.touch-face')];
  const timer = setInterval((): void => {
    const hero = root.hidden ? undefined : findHero();
    if (hero) for (const face of faces) face.parentElement?.toggleAttribute('data-covering', covers(face, hero));
  }, LOOK_MS);
  return () => clearInterval(timer);
}
