/** A queue that gives back its items from the lowest `rank` up. */
export class Heap<T extends { rank: number }> {
  readonly #items: T[] = [];

  push(item: T): void {
    const items = this.#items;
    let index = items.length;
    while (index > 0) {
      const parent = items[(index - 1) >> 1];
      if (!parent || parent.rank <= item.rank) break;
      items[index] = parent;
      index = (index - 1) >> 1;
    }
    items[index] = item;
  }

  pop(): T | undefined {
    const items = this.#items;
    const first = items[0];
    const last = items.pop();
    if (!last || items.length === 0) return first;
    let index = 0;
    for (;;) {
      let next = 2 * index + 1;
      if ((items[next + 1]?.rank ?? Infinity) < (items[next]?.rank ?? Infinity)) next++;
      const child = items[next];
      if (!child || child.rank >= last.rank) break;
      items[index] = child;
      index = next;
    }
    items[index] = last;
    return first;
  }
}
