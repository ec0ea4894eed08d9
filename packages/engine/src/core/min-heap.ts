/** A queue that gives up its lowest priority first. */
export class MinHeap<Item> {
  private readonly items: Item[] = [];
  private readonly priorities: number[] = [];

  push(item: Item, priority: number): void {
    const { items, priorities } = this;
    let at = items.length;
    for (let parent = (at - 1) >> 1; at > 0 && priorities[parent] > priority; parent = (at - 1) >> 1) {
      this.put(at, items[parent], priorities[parent]);
      at = parent;
    }
    this.put(at, item, priority);
  }

  peek(): Item | undefined {
    return this.items[0];
  }

  pop(): Item | undefined {
    const { items, priorities } = this;
    const first = items[0];
    const last = items.pop() as Item;
    const priority = priorities.pop() ?? 0;
    if (items.length === 0) return first;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priority) break;
      this.put(at, items[child], priorities[child]);
      at = child;
    }
    this.put(at, last, priority);
    return first;
  }

  private put(at: number, item: Item, priority: number): void {
    this.items[at] = item;
    this.priorities[at] = priority;
  }
}
