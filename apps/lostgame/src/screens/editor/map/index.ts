// The map: its picture, its camera, and presses on it.
import { clamp } from '@lostgame/engine';
import { dragAndZoom, type Renderer, zoomAbout } from '@lostgame/engine/render';
import type { Cell } from '../../../editor/cells';
import { nearestCell } from '../../../editor/cells';
import { beginGesture, type Gesture, type Press } from '../../../editor/gestures';
import { centreOf, thingAt } from '../../../editor/things';
import { TILE } from '../../../rules/tuning';
import { wholeRoom } from '../../../view/camera/room';
import type { ViewServices } from '../../../view/context/view-context';
import type { Editor } from '../context/editor';
import { thingTip } from '../context/text';
import { createMapView } from './map-view';

const ZOOM = { min: 0.25, max: 4, gallery: 2 / 3 };
/** Screen pixels beyond the level that the view may show. */
const MARGIN = 32;
/** CSS pixels from a thing within which it is taken hold of, and the least that this is in cells. */
const REACH = { mouse: 9, touch: 18, cells: 0.72 };

export interface EditorMap {
  draw(seconds: number): void;
  /** Whether the picture would differ from the last one drawn, but for its animations. */
  isDirty: boolean;
  /** Moves the cursor by some cells, and drags if a key holds a press. */
  moveCursor(by: Cell): void;
  /** Presses at the cursor, and lets go. */
  press(): void;
  release(): void;
  /** Takes back the press that is under way. Returns whether there was one. */
  cancel(): boolean;
  /** By a share of the view. */
  pan(across: number, down: number): void;
  zoomBy(factor: number): void;
  fit(): void;
  /** Brings a cell into view. */
  reveal(cell: Cell): void;
}

/** Everything is freed when `signal` aborts. */
export function createMap(editor: Editor, renderer: Renderer, services: ViewServices, signal: AbortSignal): EditorMap {
  const { bench, menus } = editor;
  const { canvas } = renderer;
  // Stages come and go with each edit, so the camera that the player moves belongs to one that is never drawn.
  const anchor = renderer.stage();
  const { camera } = anchor;
  const view = createMapView(editor, renderer, services, camera);
  /** `pointer` is undefined for a press by key. */
  let held: { readonly gesture: Gesture; readonly pointer?: number } | undefined;
  const pointers = new Set<number>();
  let size = '';
  let hovered: string | undefined;

  function pointAt({ clientX, clientY }: PointerEvent): Cell {
    const { x, y } = anchor.toWorld(clientX, clientY, camera);
    return [x / TILE, y / TILE];
  }

  function begin(press: Press, pointer?: number): void {
    const gesture = beginGesture(bench, press);
    held = gesture && { gesture, pointer };
  }

  function release(): void {
    const [gesture, before] = [held?.gesture, bench.plan];
    held = undefined;
    if (!gesture) return;
    if (gesture.end()) editor.panel = 'selection';
    else if (
      (editor.panel === 'check' && editor.check?.state !== 'running') ||
      (editor.panel === 'selection' && !bench.selection)
    )
      editor.panel = 'palette';
    menus.ui.sound(before === bench.plan ? 'change' : 'hover');
    menus.ui.refresh();
  }

  function cancel(): boolean {
    const gesture = held?.gesture;
    held = undefined;
    gesture?.cancel();
    return gesture !== undefined;
  }

  /** Tells of the kind of thing that the mouse is on. */
  function hover(kind: string | undefined): void {
    if (kind === hovered && !kind === !editor.tip) return;
    hovered = kind;
    editor.tip = kind === undefined ? undefined : (): string => thingTip(editor.text, kind, true);
    menus.ui.refresh();
  }

  function pointerDown(event: PointerEvent): void {
    hover(undefined);
    if (event.isPrimary) pointers.clear();
    pointers.add(event.pointerId);
    // A second finger means a pinch, which the first must not leave a mark of.
    cancel();
    if (pointers.size > 1 || event.button === 1) return;
    const cellPixels = (TILE * camera.zoom * canvas.clientWidth) / renderer.width;
    const reach = Math.max(REACH.cells, (event.pointerType === 'mouse' ? REACH.mouse : REACH.touch) / cellPixels);
    canvas.setPointerCapture(event.pointerId);
    begin({ at: pointAt(event), reach, erases: event.button === 2 }, event.pointerId);
  }

  function pointerMove(event: PointerEvent): void {
    map.isDirty = true;
    if (held?.pointer === event.pointerId) held.gesture.move(pointAt(event));
    else if (!held && event.pointerType === 'mouse') {
      const [{ plan }, at] = [bench, pointAt(event)];
      bench.cursor = nearestCell(plan.rows, at);
      hover(plan.things[thingAt(plan, at, REACH.cells) ?? -1]?.kind);
    }
  }

  function pointerUp({ pointerId, type }: PointerEvent): void {
    pointers.delete(pointerId);
    if (held?.pointer !== pointerId) return;
    if (type === 'pointerup') release();
    else cancel();
  }

  function bound(): void {
    const { rows } = bench.plan;
    const margin = MARGIN / camera.zoom;
    camera.bounds = {
      x: -margin,
      y: -margin,
      width: rows[0].length * TILE + 2 * margin,
      height: rows.length * TILE + 2 * margin,
    };
  }

  function moveTo(x: number, y: number, zoom = camera.zoom): void {
    camera.zoom = zoom;
    bound();
    camera.moveTo(x, y);
    map.isDirty = true;
  }

  const map: EditorMap = {
    isDirty: true,
    draw(seconds: number): void {
      const latest = `${bench.plan.rows[0].length}×${bench.plan.rows.length}`;
      if (size !== latest && (size !== '' || !editor.camera)) map.fit();
      size = latest;
      moveTo(camera.x, camera.y);
      editor.camera = { x: camera.x, y: camera.y, zoom: camera.zoom };
      view.draw(seconds);
      map.isDirty = false;
    },
    moveCursor([across, down]: Cell): void {
      bench.cursor = nearestCell(bench.plan.rows, [bench.cursor[0] + across, bench.cursor[1] + down]);
      if (held && held.pointer === undefined) held.gesture.move(centreOf({ at: bench.cursor }));
      map.reveal(bench.cursor);
    },
    press(): void {
      if (!held) begin({ at: centreOf({ at: bench.cursor }), reach: REACH.cells });
    },
    release: () => held?.pointer === undefined && release(),
    cancel,
    pan: (across, down) => moveTo(camera.x + across * camera.width, camera.y + down * camera.height),
    zoomBy(factor: number): void {
      const { x, y } = camera.toScreen(bench.cursor[0] * TILE, bench.cursor[1] * TILE);
      const about = { x: clamp(x, 0, renderer.width), y: clamp(y, 0, renderer.height) };
      camera.bounds = undefined;
      zoomAbout(camera, clamp(camera.zoom * factor, ZOOM.min, ZOOM.max), about);
      map.isDirty = true;
    },
    fit(): void {
      const room = wholeRoom({ ...bench.survey(true).level, kind: 'chamber' });
      if (room) moveTo(room.x, room.y, room.zoom);
      else moveTo(bench.cursor[0] * TILE, bench.cursor[1] * TILE, ZOOM.gallery);
    },
    reveal(cell: Cell): void {
      const [x, y] = centreOf({ at: cell }).map((at) => at * TILE);
      const [across, down] = [camera.width / 2 - TILE / 2, camera.height / 2 - TILE / 2];
      moveTo(clamp(camera.x, x - across, x + across), clamp(camera.y, y - down, y + down));
    },
  };

  if (editor.camera) moveTo(editor.camera.x, editor.camera.y, editor.camera.zoom);
  // These come first, so that `canDrag` knows whether a tool has taken the press.
  canvas.addEventListener('pointerdown', pointerDown, { signal });
  canvas.addEventListener('pointermove', pointerMove, { signal });
  canvas.addEventListener('pointerleave', () => hover(undefined), { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) canvas.addEventListener(type, pointerUp, { signal });
  canvas.addEventListener('wheel', () => Object.assign(map, { isDirty: true }), { signal, passive: true });
  // Ending a drag saves it, so a tab that is closed in the middle of one keeps it.
  for (const type of ['blur', 'pagehide']) addEventListener(type, release, { signal });
  dragAndZoom(anchor, { minZoom: ZOOM.min, maxZoom: ZOOM.max, canDrag: () => !held });
  signal.addEventListener('abort', (): void => {
    cancel();
    view.dispose();
    anchor.dispose();
  });
  return map;
}
