/** The items that were pushed with one pair of keys. */
export interface Bucket {
  readonly first: number;
  readonly second: number;
  readonly items: number[];
}

/** How many buckets `push` can find again by their keys. It must be a power of two. Only speed rests on which one. */
const SLOTS = 2048;

/**
 * A priority queue of numbers, in order of a first key and then of a second. Keys are whole numbers of any size.
 * Items with equal keys share a bucket, and a binary heap holds the buckets, so it is quick where keys repeat.
 * Of a bucket's items, the last one in comes out first.
 */
export class PairQueue {
  readonly #heap: Bucket[] = [];
  /** Buckets by a hash of their keys. When two collide, one is forgotten, and its keys may get a second bucket. */
  readonly #recent = new Array<Bucket | undefined>(SLOTS).fill(undefined);

  get isEmpty(): boolean {
    return this.#heap.length === 0;
  }

  push(first: number, second: number, item: number): void {
    const slot = ((first | 0) + Math.imul(second, 601)) & (SLOTS - 1);
    const known = this.#recent[slot];
    // An empty bucket has left the heap, so it cannot be used again.
    if (known !== undefined && known.first === first && known.second === second && known.items.length > 0) {
      known.items.push(item);
      return;
    }
    const bucket = { first, second, items: [item] };
    this.#recent[slot] = bucket;
    this.#siftUp(bucket);
  }

  /** Needs a queue that is not empty. */
  pop(): number {
    const { items } = this.#heap[0];
    const item = items.pop() as number;
    if (items.length === 0) this.#siftDown(this.#heap.pop() as Bucket);
    return item;
  }

  /** Takes the whole first bucket. Needs a queue that is not empty. That bucket's keys must not be pushed again. */
  popBucket(): Bucket {
    const [bucket] = this.#heap;
    this.#siftDown(this.#heap.pop() as Bucket);
    return bucket;
  }

  clear(): void {
    for (const bucket of this.#heap) bucket.items.length = 0;
    this.#heap.length = 0;
  }

  /** Adds a bucket to the heap. */
  #siftUp(bucket: Bucket): void {
    const heap = this.#heap;
    let hole = heap.length;
    while (hole > 0 && precedes(bucket, heap[(hole - 1) >> 1])) {
      heap[hole] = heap[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    heap[hole] = bucket;
  }

  /** Replaces the heap's first bucket with this one, and restores the heap's order. */
  #siftDown(bucket: Bucket): void {
    const heap = this.#heap;
    if (heap.length === 0) return;
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], bucket)) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = bucket;
  }
}

function precedes(a: Bucket, b: Bucket): boolean {
  return a.first < b.first || (a.first === b.first && a.second < b.second);
}
