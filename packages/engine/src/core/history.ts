/** An immutable list that grows at one end and forgets at the other, at a constant cost for each item. */
export class History<Item> {
  /** Lists share `items`, which is only ever appended to; each is the part from `start` up to `end`. */
  constructor(
    private readonly items: Item[] = [],
    private readonly start = 0,
    private readonly end = items.length,
  ) {}

  get length(): number {
    return this.end - this.start;
  }

  /** The list must not be empty. */
  get oldest(): Item {
    return this.items[this.start];
  }

  /** The list must not be empty. */
  get newest(): Item {
    return this.items[this.end - 1];
  }

  /** With `item` added, and only the newest `limit` kept. */
  push(item: Item, limit: number): History<Item> {
    // A copy is needed if another list has appended already. It also lets forgotten items go.
    if (this.end < this.items.length || this.start >= limit) return new History(this.toArray()).push(item, limit);
    const end = this.items.push(item);
    return new History(this.items, Math.max(this.start, end - limit), end);
  }

  pop(): History<Item> {
    return new History(this.items, this.start, this.end - 1);
  }

  toArray(): Item[] {
    return this.items.slice(this.start, this.end);
  }
}
