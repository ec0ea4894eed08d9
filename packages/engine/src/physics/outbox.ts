import type { EventType, World } from '../core';

/** Holds events until a system has finished with the columns, since a handler may spawn, despawn or move anything. */
export class Outbox {
  private readonly letters: (() => void)[] = [];

  constructor(private readonly world: World) {}

  post<Payload>(event: EventType<Payload>, payload: NoInfer<Payload>): void {
    this.letters.push(() => this.world.emit(event, payload));
  }

  send(): void {
    if (this.letters.length > 0) for (const letter of this.letters.splice(0)) letter();
  }
}
