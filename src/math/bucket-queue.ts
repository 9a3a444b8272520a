import { firstIndex } from './bisect.js';

/** A priority queue for searches with few distinct priorities at a time. Of equals, the last one in comes out first. */
export class BucketQueue<T> {
  /** The priority of the item taken last. */
  priority = 0;
  readonly #buckets = new Map<number, T[]>();
  /** The buckets' priorities, highest first. */
  readonly #priorities: number[] = [];

  /** The priority of the item that would be taken next. */
  get least(): number | undefined {
    return this.#priorities.at(-1);
  }

  push(priority: number, item: T): void {
    const bucket = this.#buckets.get(priority);
    if (bucket) {
      bucket.push(item);
    } else {
      this.#buckets.set(priority, [item]);
      this.#priorities.splice(
        firstIndex(this.#priorities, (other) => other < priority),
        0,
        priority,
      );
    }
  }

  pop(): T | undefined {
    if (this.#priorities.length === 0) return undefined;
    this.priority = this.#priorities[this.#priorities.length - 1];
    const bucket = this.#buckets.get(this.priority) as T[];
    if (bucket.length === 1) this.#buckets.delete(this.#priorities.pop() as number);
    return bucket.pop();
  }
}
