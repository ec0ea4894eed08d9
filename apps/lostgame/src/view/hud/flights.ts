// Things won fly from the world to their counter, which shows them only when they arrive, and bumps.
import type { Frame } from '@lostgame/engine/render';
import type { ViewContext } from '../context/view-context';

const FLIGHT_SECONDS = 0.55;
const BUMP_SECONDS = 0.22;

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Flights {
  /** `from` is in the world and `to` on the screen. */
  send(counter: string, frame: Frame, from: Point, to: Point): void;
  /** How many are still on their way to a counter. */
  pending(counter: string): number;
  /** 1 as one arrives, falling to 0. */
  bump(counter: string): number;
  draw(): void;
}

export function createFlights({ view, layers, stage, comfort }: ViewContext): Flights {
  const flying = new Set<{ counter: string; frame: Frame; from: Point; to: Point; since: number }>();
  const arrivals = new Map<string, number>();
  return {
    send(counter, frame, { x, y }, to) {
      const { left, top, zoom } = stage.camera;
      const from = { x: (x - left) * zoom, y: (y - top) * zoom };
      if (comfort().reducedMotion) arrivals.set(counter, view.elapsed);
      else flying.add({ counter, frame, from, to, since: view.elapsed });
    },
    pending(counter) {
      let count = 0;
      for (const flight of flying) if (flight.counter === counter) count++;
      return count;
    },
    bump: (counter) => Math.max(0, 1 - (view.elapsed - (arrivals.get(counter) ?? -Infinity)) / BUMP_SECONDS),
    draw() {
      for (const flight of flying) {
        const { counter, frame, from, to, since } = flight;
        const share = (view.elapsed - since) / FLIGHT_SECONDS;
        if (share >= 1) {
          flying.delete(flight);
          arrivals.set(counter, view.elapsed);
          continue;
        }
        // Rising before it crosses over makes the path an arc.
        const x = from.x + (to.x - from.x) * share ** 2.6;
        layers.hud.draw(frame, x, from.y + (to.y - from.y) * share ** 1.4, {
          scale: 1 + 0.5 * Math.sin(share * Math.PI),
        });
      }
    },
  };
}
