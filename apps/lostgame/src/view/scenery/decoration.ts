import type { ThemeNumber } from '../../rules/level/level';
import { roll } from './chance';
import { type TerrainGrid, TILE } from './terrain-grid';
import { THEME_LOOKS, type ThemeLook } from './theme-looks';

/** `back` is behind the ground, `surface` is on it, and `glow` is on it but shines by itself. */
export type Plane = 'back' | 'surface' | 'glow';

/** One sprite of the theme's atlas, with its pivot on (x, y). */
export interface Decoration {
  readonly tag: string;
  readonly plane: Plane;
  readonly x: number;
  readonly y: number;
  readonly flipX: boolean;
  /** Clockwise. */
  readonly quarterTurns: number;
  /** Seconds by which its animation is ahead of the clock. */
  readonly phase: number;
}

export interface SceneryLight {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colour: number;
  readonly intensity: number;
  /** Opacity of the haze that the light makes in the air; 0 for none. */
  readonly haze: number;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A thing in the level that scenery must not be confused with. */
export interface ClearSpot extends Spot {
  /** A pickup keeps only lamps away. Anything else keeps large decorations away too. */
  readonly isPickup?: boolean;
}

/** Pixels between a lamp and any clear spot. */
const LAMP_CLEARANCE = 26;

/** Seconds of phase for each pixel, so that a gust seems to pass through the grass. */
const GUST = -0.006;

/** Lamps keep this many pixels apart, so that there is dark between the pools of light. */
const LAMP_GAP = 104;

/** A level being decorated: what the rules may ask about it, and what they have added so far. */
export class Site {
  readonly decorations: Decoration[] = [];
  readonly lights: SceneryLight[] = [];
  readonly look: ThemeLook;
  private readonly lamps: Spot[] = [];
  private readonly claimed = new Set<string>();

  constructor(
    readonly grid: TerrainGrid,
    theme: ThemeNumber,
    readonly seed: number,
    readonly isWalled: (x: number, y: number) => boolean,
    private readonly keepClear: readonly ClearSpot[],
  ) {
    this.look = THEME_LOOKS[theme];
    for (const spot of keepClear) {
      if (spot.isPickup) continue;
      const [x, y] = [Math.floor(spot.x / TILE), Math.floor(spot.y / TILE)];
      for (let row = y - 1; row <= y + 3; row++) this.reserve(x - 2, row, 5);
    }
  }

  /** A number in [0, 1) for a cell; each `topic` gives a different one. */
  roll(x: number, y: number, topic: number): number {
    return roll(x, y, this.seed + 100 + topic);
  }

  /** One of the `count` numbered variants of a tag. */
  variant(tag: string, count: number, x: number, y: number): string {
    return `${tag}/${Math.floor(this.roll(x, y, 0) * count)}`;
  }

  add(tag: string, plane: Plane, x: number, y: number, pose: Partial<Decoration> = {}): void {
    const phase = 600 + x * GUST + this.roll(x, y, 1) * 0.3;
    this.decorations.push({ flipX: false, quarterTurns: 0, phase, ...pose, tag, plane, x, y });
  }

  /** Adds a sprite that may face either way and keeps its own time. */
  scatter(tag: string, plane: Plane, x: number, y: number): void {
    this.add(tag, plane, x, y, { flipX: this.roll(x, y, 2) < 0.5, phase: this.roll(x, y, 3) * 20 });
  }

  /** Stacks a sprite one cell tall from row `top` down to, but not including, row `bottom`. */
  column(tag: string, x: number, top: number, bottom: number): void {
    for (let row = top; row < bottom; row++) this.add(this.variant(tag, 2, x, row), 'back', x, row * TILE);
  }

  /** Lights a lamp at a point, unless another lamp or a clear spot is too near. */
  tryLamp(x: number, y: number): boolean {
    if (this.lamps.some((lamp) => Math.abs(lamp.x - x) < LAMP_GAP && Math.abs(lamp.y - y) < LAMP_GAP * 0.7))
      return false;
    if (this.keepClear.some((spot) => Math.hypot(spot.x - x, spot.y - y) < LAMP_CLEARANCE)) return false;
    this.lamps.push({ x, y });
    this.lights.push({ x, y, radius: 104, colour: this.look.lamp, intensity: 0.6, haze: 0.3 });
    return true;
  }

  /** Whether no large thing stands on `width` cells from (x, y) rightward. */
  isFree(x: number, y: number, width: number): boolean {
    for (let column = x; column < x + width; column++) if (this.claimed.has(`${column},${y}`)) return false;
    return true;
  }

  reserve(x: number, y: number, width: number): void {
    for (let column = x; column < x + width; column++) this.claimed.add(`${column},${y}`);
  }

  /** Whether `width` cells from (x, y) rightward are unclaimed floor with `height` cells of air above. */
  hasRoom(x: number, y: number, width: number, height: number): boolean {
    for (let column = x; column < x + width; column++) {
      if (!this.grid.isFloor(column, y) || this.grid.airRun(column, y - 1, -1, height) < height) return false;
    }
    return this.isFree(x, y, width);
  }
}
