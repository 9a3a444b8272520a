import { firstIndex } from './bisect.js';

/**
 * A priority queue for searches that hold few distinct priorities at a time. The least priority comes out first, and
 * among items of equal priority the newest does.
 */
export class BucketQueue<T> {
  /** The priority of the item taken last. */
  priority = 0;
  readonly #buckets = new Map<number, T[]>();
  /** The buckets' priorities, highest first. */
  readonly #priorities: number[] = [];

  push(priority: number, item: T): void {
    const bucket = this.#buckets.get(priority);
    if (bucket) {
      bucket.push(item);
    } else {
      this.#buckets.set(priority, [item]);
      const position = firstIndex(this.#priorities, (other) => other < priority);
      this.#priorities.splice(position, 0, priority);
    }
  }

  pop(): T | undefined {
    if (this.#priorities.length === 0) return undefined;
    this.priority = this.#priorities[this.#priorities.length - 1];
    const bucket = this.#buckets.get(this.priority) as T[];
    if (bucket.length === 1) {
      this.#priorities.pop();
      this.#buckets.delete(this.priority);
    }
    return bucket.pop();
  }
}
