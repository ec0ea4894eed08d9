/** A kind of event. Name it in the past tense, and give it values, not references to things that may change. */
export interface EventType<Payload> {
  readonly eventName: string;
  /** Never set; it carries the type. */
  readonly payload?: Payload;
}

/** Defines a kind of event. */
export function defineEvent<Payload = void>(name: string): EventType<Payload> {
  return { eventName: name };
}

type Handler = (payload: never) => void;

/** Handlers by kind of event, called in the order they were added. */
export class EventHandlers {
  private readonly handlers = new Map<object, readonly Handler[]>();

  add<Payload>(kind: object, handler: (payload: Payload) => void): void {
    this.handlers.set(kind, [...(this.handlers.get(kind) ?? []), handler]);
  }

  has(kind: object): boolean {
    return this.handlers.has(kind);
  }

  call(kind: object, payload: unknown): void {
    const handlers = this.handlers.get(kind);
    if (handlers) for (let i = 0; i < handlers.length; i++) handlers[i](payload as never);
  }

  clear(): void {
    this.handlers.clear();
  }
}
