import type { EventType, World } from '../core';

/** Holds events until a system has finished with the columns, since a handler may spawn, despawn or move anything. */
export class EventQueue {
  private readonly pending: (() => void)[] = [];

  constructor(private readonly world: World) {}

  push<Payload>(event: EventType<Payload>, payload: NoInfer<Payload>): void {
    this.pending.push(() => this.world.emit(event, payload));
  }

  flush(): void {
    if (this.pending.length > 0) for (const emit of this.pending.splice(0)) emit();
  }
}
