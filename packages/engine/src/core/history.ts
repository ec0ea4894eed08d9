/** An immutable list that grows at one end and forgets at the other, at a constant cost for each item. */
export class History<Item> {
  /**
   * Lists share `items`, which is only ever appended to; each is the part from `start` up to `end`.
   * Before that part come the few `kept`, which are older than the limit allows.
   */
  constructor(
    private readonly items: Item[] = [],
    private readonly start = 0,
    private readonly end = items.length,
    private readonly kept: readonly Item[] = [],
  ) {}

  get length(): number {
    return this.kept.length + this.end - this.start;
  }

  /** The list must not be empty. */
  get oldest(): Item {
    return this.kept[0] ?? this.items[this.start];
  }

  /** The list must not be empty. */
  get newest(): Item {
    return this.end > this.start ? this.items[this.end - 1] : this.kept[this.kept.length - 1];
  }

  /** With `item` added. Of those before the newest `limit`, only the ones that pass `keep` stay. */
  push(item: Item, limit: number, keep: (item: Item) => boolean = () => false): History<Item> {
    // A copy is needed if another list has appended already. It also lets forgotten items go.
    const isShort = this.kept.length > 0 && this.end - this.start < limit - 1;
    if (this.end < this.items.length || this.start >= limit || isShort)
      return new History(this.toArray()).push(item, limit, keep);
    const end = this.items.push(item);
    const start = Math.max(this.start, end - limit);
    return new History(this.items, start, end, [...this.kept, ...this.items.slice(this.start, start)].filter(keep));
  }

  pop(): History<Item> {
    const { items, start, end, kept } = this;
    return end > start ? new History(items, start, end - 1, kept) : new History(items, start, end, kept.slice(0, -1));
  }

  toArray(): Item[] {
    return [...this.kept, ...this.items.slice(this.start, this.end)];
  }
}
