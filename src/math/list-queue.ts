/**
 * A bucket queue in typed arrays: each priority has a linked list of items, and a binary heap holds the priorities in
 * use. Items are whole numbers from 1, and 0 ends a list.
 */
export class ListQueue {
  readonly #links: Int32Array;
  readonly #heads: Int32Array;
  readonly #heap: number[] = [];

  /** `links` gives each item's successor in its list. Priorities held at one time differ by at most `spread`. */
  constructor(links: Int32Array, spread: number) {
    this.#links = links;
    this.#heads = new Int32Array(2 ** (32 - Math.clz32(spread)));
  }

  get isEmpty(): boolean {
    return this.#heap.length === 0;
  }

  get least(): number {
    return this.#heap[0];
  }

  push(priority: number, item: number): void {
    const slot = priority & (this.#heads.length - 1);
    const head = this.#heads[slot];
    this.#links[item] = head;
    this.#heads[slot] = item;
    if (head === 0) this.#add(priority);
  }

  /** Removes the list with the least priority, and gives its first item. */
  takeList(): number {
    const heap = this.#heap;
    const slot = heap[0] & (this.#heads.length - 1);
    const head = this.#heads[slot];
    this.#heads[slot] = 0;

    const last = heap.pop() as number;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
      if (last <= heap[child]) break;
      heap[at] = heap[child];
      at = child;
    }
    if (at < heap.length) heap[at] = last;
    return head;
  }

  clear(): void {
    while (!this.isEmpty) this.#heads[(this.#heap.pop() as number) & (this.#heads.length - 1)] = 0;
  }

  #add(priority: number): void {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1] > priority; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = priority;
  }
}
