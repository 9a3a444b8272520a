/**
 * A bucket queue in typed arrays: each priority has a linked list of items, and a binary heap holds the priorities in
 * use. Items are whole numbers from 1, and 0 ends a list.
 */
export class ListQueue {
  readonly #links: Int32Array;
  /** The first item of each list, at its priority modulo the length. That length is a power of two above the spread. */
  readonly #heads: Int32Array;
  readonly #heap: number[] = [];

  /** `links` holds each item's successor in its list. Priorities held at one time must differ by at most `spread`. */
  constructor(links: Int32Array, spread: number) {
    this.#links = links;
    this.#heads = new Int32Array(2 ** (32 - Math.clz32(spread)));
  }

  get isEmpty(): boolean {
    return this.#heap.length === 0;
  }

  /** The least priority. Needs a queue that is not empty. */
  get least(): number {
    return this.#heap[0];
  }

  push(priority: number, item: number): void {
    const slot = priority & (this.#heads.length - 1);
    const head = this.#heads[slot];
    this.#links[item] = head;
    this.#heads[slot] = item;
    if (head === 0) this.#siftUp(priority);
  }

  /** Removes the list with the least priority, and gives its first item. */
  takeList(): number {
    const heap = this.#heap;
    const slot = heap[0] & (this.#heads.length - 1);
    const head = this.#heads[slot];
    this.#heads[slot] = 0;

    // The heap's last priority sifts down from the root.
    const last = heap.pop() as number;
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
      if (last <= heap[child]) break;
      heap[hole] = heap[child];
      hole = child;
    }
    if (hole < heap.length) heap[hole] = last;
    return head;
  }

  clear(): void {
    while (!this.isEmpty) {
      const priority = this.#heap.pop() as number;
      this.#heads[priority & (this.#heads.length - 1)] = 0;
    }
  }

  /** Adds a priority to the heap. */
  #siftUp(priority: number): void {
    const heap = this.#heap;
    let hole = heap.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (heap[parent] <= priority) break;
      heap[hole] = heap[parent];
      hole = parent;
    }
    heap[hole] = priority;
  }
}
